"""`torchmatrix shrink`: one short script that fails as the target does."""

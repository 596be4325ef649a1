"""The second witness of `compare` and `fix`: how two free runs end, judged against a control."""

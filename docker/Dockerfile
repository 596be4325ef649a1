# One PyTorch release on any glibc base image. The base needs no Python, no CUDA and no working package
# manager: the wheels bring their own CUDA libraries, and torchmatrix puts this in the build context:
#
#   python/             Python and uv from conda-forge, laid out for /opt/python
#   install/variables   the user's index, proxy and certificate settings, as shell exports
#   install/arguments   what follows `uv pip install`, quoted for the shell
#   install/excludes    dependencies to leave out, one a line

ARG BASE=debian:12-slim

FROM ${BASE} AS install
ARG OWNER
LABEL torchmatrix.stage=${OWNER}
USER root
COPY python /opt/python
COPY install /install
# Compiled now, because the user that runs scripts cannot write there.
RUN . /install/variables \
    && /opt/python/bin/uv venv --no-config --python /opt/python/bin/python /opt/venv \
    && eval "/opt/python/bin/uv pip install --no-config --no-cache --compile-bytecode --python /opt/venv \
        --excludes /install/excludes $(cat /install/arguments)" \
    && rm -r /install
ENV PATH=/opt/venv/bin:${PATH} PYTHONPATH=

# The layers above still hold /install, and the Docker SDK has no BuildKit to mount it as a secret. So where the
# settings have a password or a key, the build goes on to this stage. Elsewhere it stops, which saves minutes.
FROM ${BASE} AS without-settings
COPY --from=install /opt/python /opt/python
COPY --from=install /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:${PATH} PYTHONPATH=

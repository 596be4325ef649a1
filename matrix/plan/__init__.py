"""Cases x environments x devices -> cells, and what cannot run here. Pure."""

"""Live classes over sockets: their requests, who may enter, and who is sent what."""

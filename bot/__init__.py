"""The puzzle host: storage, commands and front ends."""

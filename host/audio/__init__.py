"""Devices, resampling, echo and recovery. Knows only samples."""

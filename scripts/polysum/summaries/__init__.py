"""Running a system on a batch of events, with what it has learnt from the others."""

"""Every decision: an Incoming goes in, and Replies come out of the outbox."""

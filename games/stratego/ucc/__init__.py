"""The UCC 2012 protocol, which most public Stratego programs speak."""

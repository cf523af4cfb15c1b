"""What the chaos benchmark keeps going beside its matches, and the audit of each."""

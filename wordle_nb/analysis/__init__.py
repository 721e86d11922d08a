"""The pattern table and the metrics (arrays in, arrays out), then `Position`."""

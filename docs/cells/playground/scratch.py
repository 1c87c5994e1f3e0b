# Write anything here.
1 + 1

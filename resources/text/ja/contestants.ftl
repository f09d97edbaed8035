# Contestants from a table, and their results.

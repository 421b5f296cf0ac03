# The tests of src/library.

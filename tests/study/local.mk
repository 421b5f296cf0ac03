# The tests of src/study.

# The tests of src/study.
unit_tests_SOURCES += tests/study/claims.def
unit_tests_SOURCES += tests/study/plain.c
unit_tests_SOURCES += tests/study/plain.h
unit_tests_SOURCES += tests/study/test-reasons.c
unit_tests_SOURCES += tests/study/test-studies.c
unit_tests_SOURCES += tests/study/conditions.c
unit_tests_SOURCES += tests/study/conditions.h

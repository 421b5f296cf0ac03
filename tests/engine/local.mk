unit_tests_SOURCES += tests/engine/test-cube.c
unit_tests_SOURCES += tests/engine/test-endings.c
unit_tests_SOURCES += tests/engine/test-kernel.c
unit_tests_SOURCES += tests/engine/test-met.c
unit_tests_SOURCES += tests/engine/test-network.c
EXTRA_DIST += tests/data/engine/version-1.net
EXTRA_DIST += tests/data/engine/version-2-products.net
EXTRA_DIST += tests/data/engine/version-2.net

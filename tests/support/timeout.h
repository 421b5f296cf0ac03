/* For tests that could hang. */
#pragma once

/* In seconds, and the same for all: Criterion leaks when a shorter wait starts during a longer one,
   and the sanitizers then fail the run. */
#define TEST_TIMEOUT 120

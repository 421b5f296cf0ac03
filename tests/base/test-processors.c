#include <criterion/criterion.h>

#include "base/processors.h"
#include "support/program.h"

/* The quota in a scratch tree, after COMMANDS have run in its sys/fs/cgroup. */
static int
quota_with (const char *groups, const char *commands)
{
  g_autoptr (Scratch) root = scratch_new ();
  g_autoptr (Outcome) made = program_run_in (
      root,
      "mkdir -p proc/self sys/fs/cgroup && printf '%s' >proc/self/cgroup && cd sys/fs/cgroup && %s",
      groups, commands);

  cr_assert_eq (made->status, 0, "%s", made->err);
  return processors_in_quota (root);
}

Test (processors, the_tightest_quota_of_version_2_is_rounded_up)
{
  cr_expect_eq (quota_with ("0::/\n", "echo 150000 100000 >cpu.max"), 2);
  cr_expect_eq (quota_with ("0::/\n", "echo 1000 100000 >cpu.max"), 1);
  cr_expect_eq (quota_with ("0::/\n", "echo max 100000 >cpu.max"), G_MAXINT);
  cr_expect_eq (
      quota_with ("0::/a/b\n",
                  "mkdir -p a/b; echo 300000 100000 >a/cpu.max; echo 800000 100000 >a/b/cpu.max"),
      3);
}

Test (processors, a_quota_of_version_1_is_found_under_the_hosts_name_for_the_group)
{
  static const char groups[] = "5:cpuset:/x\n4:cpu,cpuacct:/docker/abc\n0::/\n";

#define VERSION_1(quota)                                                                           \
  "mkdir cpu,cpuacct; cd cpu,cpuacct; echo 50000 >cpu.cfs_period_us; echo " quota                  \
  " >cpu.cfs_quota_us"
  cr_expect_eq (quota_with (groups, VERSION_1 ("200000")), 4);
  cr_expect_eq (quota_with (groups, VERSION_1 ("-1")), G_MAXINT);
  cr_expect_eq (quota_with ("nonsense\n", "true"), G_MAXINT);
}

Test (processors, the_default_threads_follow_the_affinity)
{
  g_autofree char *taskset = g_find_program_in_path ("taskset");

  if (!taskset)
    skip_test_aloud ("taskset is missing");
  g_autoptr (Outcome) shown = program_run ("first=$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//'); "
                                           "echo show engine | taskset -c $first tabla");

  expect_contains (shown->out, "on 1 thread.");
}

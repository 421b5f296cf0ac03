#define _GNU_SOURCE /* NOLINT: the C library's own switch, for unshare and syscall */

#include "fuzz/confine.h"

#include <glib.h>

#if __has_include(<linux/landlock.h>)

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Every right of Landlock's first version. */
#define ALL_RIGHTS (2 * LANDLOCK_ACCESS_FS_MAKE_SYM - 1)

#define REFUSE(call)                                                                               \
  BPF_JUMP (BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),                                                \
      BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)

static bool
keep_to_working_folder (void)
{
  struct landlock_ruleset_attr handled = { .handled_access_fs = ALL_RIGHTS };
  struct landlock_path_beneath_attr allowed = {
    .allowed_access = ALL_RIGHTS & ~(LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_MAKE_SYM),
    .parent_fd = open (".", O_PATH | O_CLOEXEC),
  };
  int rules = (int) syscall (SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
  bool kept = syscall (SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &allowed, 0) == 0
              && syscall (SYS_landlock_restrict_self, rules, 0) == 0;

  if (rules >= 0)
    close (rules);
  if (allowed.parent_fd >= 0)
    close (allowed.parent_fd);
  return kept;
}

static bool
refuse_programs_and_sockets (void)
{
  struct sock_filter steps[] = {
    BPF_STMT (BPF_LD | BPF_W | BPF_ABS, offsetof (struct seccomp_data, nr)),
    REFUSE (SYS_execve),
    REFUSE (SYS_execveat),
    REFUSE (SYS_socket),
    REFUSE (SYS_socketpair),
    BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  struct sock_fprog filter = { G_N_ELEMENTS (steps), steps };

  /* Some processors have another call for sockets, so it is tried. */
  return prctl (PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0
         && socket (AF_UNIX, SOCK_STREAM, 0) < 0;
}

bool
confine_thread (const char *folder)
{
  return unshare (CLONE_FS) == 0 && chdir (folder) == 0
         && prctl (PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 && keep_to_working_folder ()
         && refuse_programs_and_sockets ();
}

#else

bool
confine_thread (G_GNUC_UNUSED const char *folder)
{
  return false;
}

#endif

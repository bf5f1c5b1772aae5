/* What the guard does about a system call that reaches it as a number and arguments.
 *
 * A change that the library's other functions would send to another path is refused, as no memory
 * of a traced program's is free to hold that path. Include servers.h first.
 */

/* The headers of the oldest environments lack these. */
enum { IO_URING_SETUP = 425, OPENAT2 = 437, FACCESSAT2 = 439, FCHMODAT2 = 452 };
#ifdef __x86_64__
enum { RENAMEAT2 = 316, STATX = 332 };
#else
enum { RENAMEAT2 = 276, STATX = 291 };
#endif

#define REFUSAL "%s may not change %s, which is in the source. Give it the file's path in %s.\n"

struct operand {
  enum { ABSENT, USED, PROBED, LISTED, NEW_FOLDER } kind;
  int folder;
  long address;
  enum effect effect;
};
struct operands {
  struct operand first, second;
};

#define PATHS(...) return (struct operands){__VA_ARGS__}
#define USES(folder, address, effect) {USED, folder, address, effect}

static struct operands operands_of(long call, const long *a) {
  switch (call) {
#ifdef __x86_64__
  case SYS_open: PATHS(USES(AT_FDCWD, a[0], of_flags(a[1])));
  case SYS_creat: case SYS_chmod: case SYS_chown: case SYS_utime: case SYS_utimes:
    PATHS(USES(AT_FDCWD, a[0], FOLLOWS));
  case SYS_futimesat: PATHS(USES(a[0], a[1], FOLLOWS));
  case SYS_lchown: case SYS_rmdir: PATHS(USES(AT_FDCWD, a[0], STAYS));
  case SYS_mkdir: PATHS({NEW_FOLDER, AT_FDCWD, a[0], STAYS});
  case SYS_symlink: PATHS(USES(AT_FDCWD, a[1], STAYS));
  case SYS_unlink: PATHS(USES(AT_FDCWD, a[0], REPLACES));
  case SYS_rename: PATHS(USES(AT_FDCWD, a[0], REPLACES), USES(AT_FDCWD, a[1], REPLACES));
  case SYS_link: PATHS(USES(AT_FDCWD, a[0], STAYS), USES(AT_FDCWD, a[1], CREATES));
  case SYS_mknod: PATHS(USES(AT_FDCWD, a[0], STAYS));
  case SYS_stat: case SYS_lstat: case SYS_access: case SYS_readlink:
    PATHS({PROBED, AT_FDCWD, a[0]});
  case SYS_getdents:
#endif
  case SYS_getdents64: PATHS({LISTED, a[0], 0});
  case SYS_openat: PATHS(USES(a[0], a[1], of_flags(a[2])));
  case OPENAT2: PATHS(USES(a[0], a[1], of_flags(a[2] ? word_at(a[2]) : 0)));
  case SYS_truncate: case SYS_setxattr: case SYS_removexattr:
    PATHS(USES(AT_FDCWD, a[0], FOLLOWS));
  case SYS_fchmod: case SYS_fchown: PATHS(USES(a[0], 0, FOLLOWS));
  case SYS_fchmodat: PATHS(USES(a[0], a[1], FOLLOWS));
  case SYS_utimensat: case FCHMODAT2: PATHS(USES(a[0], a[1], of_at_flags(a[3])));
  case SYS_fchownat: PATHS(USES(a[0], a[1], of_at_flags(a[4])));
  case SYS_mkdirat: PATHS({NEW_FOLDER, a[0], a[1], STAYS});
  case SYS_mknodat: PATHS(USES(a[0], a[1], STAYS));
  case SYS_symlinkat: PATHS(USES(a[1], a[2], STAYS));
  case SYS_unlinkat: PATHS(USES(a[0], a[1], REPLACES));
  case SYS_renameat: case RENAMEAT2: PATHS(USES(a[0], a[1], REPLACES), USES(a[2], a[3], REPLACES));
  case SYS_linkat:
    PATHS(USES(a[0], a[1], a[4] & AT_SYMLINK_FOLLOW ? FOLLOWS : STAYS), USES(a[2], a[3], CREATES));
  case SYS_chdir: PATHS({PROBED, AT_FDCWD, a[0]});
  case SYS_newfstatat: case STATX: case SYS_faccessat: case FACCESSAT2: case SYS_readlinkat:
    PATHS({PROBED, a[0], a[1]});
  }
  PATHS({ABSENT});
}

static inline bool is_checked(long call) {
  return call == IO_URING_SETUP || call == SYS_connect ||
         operands_of(call, (long[6]){0}).first.kind != ABSENT;
}

/* These return the error with which the call must fail, or 0 to let it go ahead. */
static int see(const char *kind, struct operand named) {
  char path[PATH_MAX];
  bool is_known = step && path_of(named.folder, named.address, path);
  if (is_known && !(is_system(path) && strstr(path, ".so"))) report(kind, AT_FDCWD, path);
  return 0;
}

static int check(struct operand named) {
  if (named.kind == PROBED || named.kind == LISTED)
    return see(named.kind == PROBED ? "probed" : "listed", named);
  if (named.effect == READS) return see("read", named);
  char given[PATH_MAX], path[PATH_MAX];
  bool moved = false;
  if (!path_of(named.folder, named.address, given)) return 0;
  if (named.kind == NEW_FOLDER && !plain_call(SYS_faccessat, AT_FDCWD, given, F_OK)) return 0;
  const char *safe = safe_path(AT_FDCWD, given, named.effect, path, &moved);
  if (moved) {
    say_refused(given);
    return EROFS;
  }
  if (named.effect != STAYS) report("written", AT_FDCWD, safe);
  return *safe ? 0 : ENOENT;
}

static int check_call(long call, const long *a) {
  if (call == IO_URING_SETUP) return ENOSYS; /* which opens files with no call, and may be absent */
  if (call == SYS_connect) report_server(a[1], (socklen_t)a[2]);
  struct operands named = operands_of(call, a);
  int error = named.first.kind == ABSENT ? 0 : check(named.first);
  return error || named.second.kind == ABSENT ? error : check(named.second);
}

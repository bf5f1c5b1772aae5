/* libc's functions that open or change a file. Include wrap.h first. */

WRAP_64(int, open, (PATH, int flags, ...), READ_MODE;
        return next(HERE(of_flags(flags)), flags, mode))
WRAP_64(int, openat, (int at, PATH, int flags, ...), READ_MODE;
        return next(at, AT(of_flags(flags)), flags, mode))
WRAP(int, __open_2, (PATH, int flags), return next(HERE(of_flags(flags)), flags))
WRAP(int, __open64_2, (PATH, int flags), return next(HERE(of_flags(flags)), flags))
WRAP(int, __openat_2, (int at, PATH, int flags), return next(at, AT(of_flags(flags)), flags))
WRAP(int, __openat64_2, (int at, PATH, int flags), return next(at, AT(of_flags(flags)), flags))
WRAP_64(int, creat, (PATH, mode_t mode), return next(HERE(FOLLOWS), mode))
WRAP_64(FILE *, fopen, (PATH, const char *mode), return next(HERE(of_mode(mode)), mode))
WRAP_64(FILE *, freopen, (PATH, const char *mode, FILE *stream),
        return next(HERE(of_mode(mode)), mode, stream))
WRAP(int, posix_spawn_file_actions_addopen, (void *list, int number, PATH, int flags, mode_t mode),
     const char *safe = HERE(of_flags(flags)); /* which an older libc does not copy */
     return next(list, number, safe == a ? strdup(a) : safe, flags, mode))
WRAP_64(int, truncate, (PATH, off_t size), return next(HERE(FOLLOWS), size))

WRAP(int, chmod, (PATH, mode_t mode), return next(HERE(FOLLOWS), mode))
WRAP(int, fchmodat, (int at, PATH, mode_t mode, int flags),
     return next(at, AT(of_at_flags(flags)), mode, flags))
WRAP(int, chown, (PATH, uid_t user, gid_t group), return next(HERE(FOLLOWS), user, group))
WRAP(int, lchown, (PATH, uid_t user, gid_t group), return next(HERE(STAYS), user, group))
WRAP(int, fchownat, (int at, PATH, uid_t user, gid_t group, int flags),
     return next(at, AT(of_at_flags(flags)), user, group, flags))
WRAP(int, utime, (PATH, const void *times), return next(HERE(FOLLOWS), times))
WRAP(int, utimes, (PATH, const void *times), return next(HERE(FOLLOWS), times))
WRAP(int, lutimes, (PATH, const void *times), return next(HERE(STAYS), times))
WRAP(int, futimesat, (int at, PATH, const void *times), return next(at, AT(FOLLOWS), times))
WRAP(int, utimensat, (int at, PATH, const void *times, int flags),
     return next(at, AT(of_at_flags(flags)), times, flags))
WRAP(int, setxattr, (PATH, const char *name, const void *value, size_t size, int flags),
     return next(HERE(FOLLOWS), name, value, size, flags))
WRAP(int, removexattr, (PATH, const char *name), return next(HERE(FOLLOWS), name))

/* These two work even on a file that was opened only to be read. */
#define BY_NUMBER                                                                                  \
  snprintf(b, PATH_MAX, "/proc/self/fd/%d", number);                                               \
  PATH = guarded(AT_FDCWD, b, FOLLOWS, a)
WRAP(int, fchmod, (int number, mode_t mode), BY_NUMBER;
     return path == b ? next(number, mode) : guard_chmod(path, mode))
WRAP(int, futimens, (int number, const void *times), BY_NUMBER;
     return path == b ? next(number, times) : guard_utimensat(AT_FDCWD, path, times, 0))

WRAP(int, unlink, (PATH), return next(HERE(REPLACES)))
WRAP(int, unlinkat, (int at, PATH, int flags), return next(at, AT(REPLACES), flags))
WRAP(int, remove, (PATH), return next(HERE(REPLACES)))
WRAP(int, rmdir, (PATH), return next(HERE(STAYS)))
WRAP(int, mkfifo, (PATH, mode_t mode), return next(HERE(STAYS), mode))
WRAP(int, mkfifoat, (int at, PATH, mode_t mode), return next(at, AT(STAYS), mode))
WRAP(int, symlink, (const char *target, PATH), return next(target, HERE(STAYS)))
WRAP(int, symlinkat, (const char *target, int at, PATH), return next(target, at, AT(STAYS)))

#define TO(at, effect) guarded(at, to, effect, b)
WRAP(int, rename, (PATH, const char *to), return next(HERE(REPLACES), TO(AT_FDCWD, REPLACES)))
WRAP(int, renameat, (int at, PATH, int to_at, const char *to),
     return next(at, AT(REPLACES), to_at, TO(to_at, REPLACES)))
WRAP(int, renameat2, (int at, PATH, int to_at, const char *to, unsigned flags),
     return next(at, AT(REPLACES), to_at, TO(to_at, REPLACES), flags))
/* A hard link to a source file would be a way to write to it. */
WRAP(int, link, (PATH, const char *to), return next(HERE(STAYS), TO(AT_FDCWD, CREATES)))
WRAP(int, linkat, (int at, PATH, int to_at, const char *to, int flags),
     return next(at, AT(flags & AT_SYMLINK_FOLLOW ? FOLLOWS : STAYS), to_at, TO(to_at, CREATES),
                 flags))

/* Told that a folder exists, its maker would look for it in the source. */
WRAP(int, mkdirat, (int at, PATH, mode_t mode), const char *safe = AT(STAYS);
     return next(at, safe, mode) && !(safe != path && errno == EEXIST) ? -1 : 0)
WRAP(int, mkdir, (PATH, mode_t mode), return guard_mkdirat(AT_FDCWD, path, mode))

/* libc opens these files by itself. The caller gets the chosen name in its own template. */
#define TEMPORARY(...)                                                                             \
  char *safe = (char *)HERE(STAYS);                                                                \
  __typeof__(next(__VA_ARGS__)) made = next(__VA_ARGS__);                                          \
  if (safe == a) strcpy(path + strlen(path) - strlen(basename(a)), basename(a));                   \
  guarded(AT_FDCWD, path, FOLLOWS, b)
WRAP_64(int, mkstemp, (char *path), TEMPORARY(safe); return made)
WRAP_64(int, mkostemp, (char *path, int flags), TEMPORARY(safe, flags); return made)
WRAP_64(int, mkstemps, (char *path, int suffix), TEMPORARY(safe, suffix); return made)
WRAP_64(int, mkostemps, (char *path, int suffix, int flags), TEMPORARY(safe, suffix, flags);
        return made)
WRAP(char *, mkdtemp, (char *path), TEMPORARY(safe); return made ? path : NULL)

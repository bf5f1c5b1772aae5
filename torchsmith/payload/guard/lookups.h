/* libc's functions that look for a file, a folder's names or a server. Include self.h first. */
#include <ftw.h>
#include <glob.h>

/* Whoever keeps a folder's listing, to look up libraries or modules, first asks for its time. */
static __thread char last_probed[PATH_MAX];

#define SEEN(kind, at) report(kind, at, path)

/* A new libc keeps the __xstat family from dlsym, so these ask the kernel. */
#define PROBE(name, parameters, at, flags)                                                         \
  DEFINE(int, name, parameters, SEEN("probed", at);                                                \
         if (step && path) snprintf(last_probed, PATH_MAX, "%s", path);                            \
         return plain_stat(at, path, file, flags))
#define PROBE_64(name, ...) PROBE(name, __VA_ARGS__) PROBE(name##64, __VA_ARGS__)
PROBE_64(stat, (PATH, void *file), AT_FDCWD, 0)
PROBE_64(lstat, (PATH, void *file), AT_FDCWD, AT_SYMLINK_NOFOLLOW)
PROBE_64(fstatat, (int at, PATH, void *file, int flags), at, flags)
PROBE_64(__xstat, (int version, PATH, void *file), AT_FDCWD, 0)
PROBE_64(__lxstat, (int version, PATH, void *file), AT_FDCWD, AT_SYMLINK_NOFOLLOW)
PROBE_64(__fxstatat, (int version, int at, PATH, void *file, int flags), at, flags)
WRAP(int, statx, (int at, PATH, int flags, unsigned wanted, void *file), SEEN("probed", at);
     return next ? next(at, path, flags, wanted, file) : (errno = ENOSYS, -1))
WRAP(int, access, (PATH, int mode), SEEN("probed", AT_FDCWD); return next(path, mode))
WRAP(int, faccessat, (int at, PATH, int mode, int flags), SEEN("probed", at);
     return next(at, path, mode, flags))
WRAP(int, eaccess, (PATH, int mode), SEEN("probed", AT_FDCWD); return next(path, mode))
WRAP(int, euidaccess, (PATH, int mode), SEEN("probed", AT_FDCWD); return next(path, mode))
WRAP(int, chdir, (PATH), SEEN("probed", AT_FDCWD); return next(path))
/* jemalloc reads a link as it starts, when dlsym could not allocate. */
DEFINE(ssize_t, readlinkat, (int at, PATH, char *target, size_t size), SEEN("probed", at);
       return plain_call(SYS_readlinkat, at, path, target, size))
DEFINE(ssize_t, readlink, (PATH, char *target, size_t size),
       return guard_readlinkat(AT_FDCWD, path, target, size))
WRAP_SINCE("GLIBC_2.3", char *, realpath, (PATH, char *real), SEEN("probed", AT_FDCWD);
           return next(path, real))
WRAP(char *, __realpath_chk, (PATH, char *real, size_t size), SEEN("probed", AT_FDCWD);
     return next(path, real, size))
WRAP(char *, canonicalize_file_name, (PATH), return guard_realpath(path, NULL))

WRAP(int, connect, (int number, const void *address, socklen_t size),
     report_server((long)address, size); return next(number, address, size))

static bool minds_listings;

static bool was_just_probed(const char *folder) {
  size_t length = strlen(last_probed);
  return length && !strncmp(folder, last_probed, length) &&
         !folder[length + (folder[length] == '/')];
}

static void report_listing(int at, PATH) {
  if (minds_listings) SEEN("listed", at);
}

WRAP(void *, opendir, (PATH),
     if (minds_listings) SEEN(was_just_probed(path) ? "searched" : "listed", AT_FDCWD);
     *last_probed = 0; return next(path))
WRAP(void *, fdopendir, (int number), report_listing(number, "."); return next(number))
#define SCAN void *found, void *filter, void *order
WRAP_64(int, scandir, (PATH, SCAN), report_listing(AT_FDCWD, path);
        return next(path, found, filter, order))
WRAP_64(int, scandirat, (int at, PATH, SCAN), report_listing(at, path);
        return next(at, path, found, filter, order))

/* libc walks a tree by itself, so the same tree is first walked here. */
static int report_folder(PATH, const struct stat *file, int kind, struct FTW *place) {
  if (kind == FTW_D) report_listing(AT_FDCWD, path);
  return 0;
}
WRAP_SINCE("GLIBC_2.3.3", int, nftw, (PATH, void *visit, int most, int flags),
           SEEN("probed", AT_FDCWD);
           if (minds_listings) next(path, report_folder, most, flags & (FTW_PHYS | FTW_MOUNT));
           return visit ? next(path, visit, most, flags) : 0)
WRAP(int, nftw64, (PATH, void *visit, int most, int flags),
     return guard_nftw(path, visit, most, flags))
WRAP_64(int, ftw, (PATH, void *visit, int most), guard_nftw(path, NULL, most, 0);
        return next(path, visit, most))
#define WALK(name)                                                                                 \
  WRAP(void *, name, (char *const *tops, int flags, void *order),                                  \
       for (char *const *top = tops; *top; top++) guard_nftw(*top, NULL, 16, 0);                   \
       return next(tops, flags, order))
WALK(fts_open)
WALK(fts64_open)

/* A pattern's matches depend on each folder that its parts with a wildcard are tried in. */
typedef int matcher(const char *, int, void *, glob_t *);
static void report_pattern(matcher *match, const char *pattern, int flags, char *start) {
  report("probed", AT_FDCWD, pattern);
  const char *part = strpbrk(pattern, "*?[{");
  while (part && part > pattern && part[-1] != '/') part--;
  for (; part && minds_listings; part = strchr(part, '/'), part += !!part) {
    glob_t found;
    if (!FORMAT(start, "%.*s.", (int)(part - pattern), pattern)) return;
    if (match(start, GLOB_NOCHECK | (flags & (GLOB_BRACE | GLOB_TILDE)), NULL, &found)) continue;
    for (size_t n = 0; n < found.gl_pathc; n++) report_listing(AT_FDCWD, found.gl_pathv[n]);
    globfree(&found);
  }
}
/* An older make brings its own functions, but not the one that today's version would also call. */
static matcher *first_glob(matcher *todays) {
  return dlvsym(RTLD_NEXT, "glob", FIRST_VERSION) ?: (void *)todays;
}
WRAP_SINCE("GLIBC_2.27", int, glob, (PATH, int flags, void *failed, glob_t *found),
           if (step && path) report_pattern(next, path, flags, a);
           return (flags & GLOB_ALTDIRFUNC ? first_glob(next) : next)(path, flags, failed, found))
WRAP(int, glob64, (PATH, int flags, void *failed, glob_t *found),
     return guard_glob(path, flags, failed, found))

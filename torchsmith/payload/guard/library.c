/* In LD_PRELOAD, this keeps a build's programs from changing the source.
 *
 * A write through one of the view's links first turns the link into a copy. A change by a real
 * path under the source happens at the same place in the view. A file that another build shares, by
 * a hard link, is copied too before it is changed.
 *
 *   TORCHSMITH_GUARD_VIEW     the view
 *   TORCHSMITH_GUARD_FOLDERS  pairs of lines: a folder, and where changes under it go
 *   TORCHSMITH_GUARD_JOURNAL  gets the name of each file of the view that is written, ended by a null
 *   TORCHSMITH_GUARD_TRACER   tracer.c's program, which starts any that this cannot watch
 *
 * It can also report what a step depends on, as entries "STEP KIND PATH", each ended by a null.
 *
 *   TORCHSMITH_SEEN_JOURNAL    gets the entries
 *   TORCHSMITH_SEEN_STEP       its name, or "ninja" for one whose children are each a step
 *   TORCHSMITH_SEEN_UNWATCHED  lines: folders under which only writes to the view are reported
 */
#define _GNU_SOURCE
#include "paths.h"
#include "calls.h"
#include "programs.h"

#include <dlfcn.h>
#include <link.h>

static const char *tracer;

/* Copied now, as a program may change its environment before it writes. */
static const char *setting(const char *name) { return getenv(name) ? strdup(getenv(name)) : NULL; }

/* A step of Ninja's is named by its command's CRC-32. One that lists its inputs gets no name. */
static void name_step(const char *command) {
  unsigned sum = ~0u;
  for (const char *c = command; *c; c++) {
    sum ^= (unsigned char)*c;
    for (int bit = 0; bit < 8; bit++) sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320 : 0);
  }
  char name[9] = "";
  if (!strstr(command, " -MD -MT ")) snprintf(name, sizeof name, "%08x", ~sum);
  setenv("TORCHSMITH_SEEN_STEP", name, 1);
}

static int report_library(struct dl_phdr_info *loaded, size_t size, void *data) {
  const char *path = loaded->dlpi_name;
  if (strchr(path, '/') && !is_system(path)) report("read", AT_FDCWD, path);
  return 0;
}

/* The loader opens them by itself: some before the program starts, and others as it runs. */
__attribute__((destructor)) static void report_libraries(void) {
  if (step) dl_iterate_phdr(report_library, NULL);
}

static bool is_traced(void) {
  char status[1024] = "";
  int file = plain_open("/proc/self/status", O_RDONLY, 0);
  bool found = read(file, status, sizeof status - 1) > 0 && !strstr(status, "\nTracerPid:\t0\n");
  close(file);
  return found;
}

__attribute__((constructor)) static void start(int count, char **words) {
  view = setting("TORCHSMITH_GUARD_VIEW");
  journal = setting("TORCHSMITH_GUARD_JOURNAL");
  folders = view && journal ? setting("TORCHSMITH_GUARD_FOLDERS") : NULL;
  Dl_info own;
  library = dladdr(&library, &own) ? own.dli_fname : "";
  tracer = setting("TORCHSMITH_GUARD_TRACER");
  if (folders && tracer && is_traced() && escapes("/proc/self/exe")) folders = NULL;
  seen = setting("TORCHSMITH_SEEN_JOURNAL");
  unwatched = setting("TORCHSMITH_SEEN_UNWATCHED");
  const char *given = getenv("TORCHSMITH_SEEN_STEP");
  if (!folders || !seen || !unwatched || !given || !*given || !count) return;
  if (!strcmp(given, "ninja")) {
    setenv("TORCHSMITH_SEEN_STEP", "next", 1);
    return;
  }
  if (!strcmp(given, "next")) name_step(words[count - 1]);
  if (*getenv("TORCHSMITH_SEEN_STEP")) step = setting("TORCHSMITH_SEEN_STEP");
  report_program("/proc/self/exe");
  report_libraries();
}

static const char *guarded(int folder, const char *given, enum effect effect, char *path) {
  int before = errno;
  const char *safe = safe_path(folder, given, effect, path, &(bool){false});
  if (effect != STAYS) report(effect == READS ? "read" : "written", folder, safe);
  errno = before;
  return safe;
}

static enum effect of_mode(const char *mode) {
  return *mode != 'r' || strchr(mode, '+') ? FOLLOWS : READS;
}

/* Defines libc's `name`. In the body, `next` is libc's own, and `a` and `b` are room for paths.
 * The assembler name keeps the definition apart from whatever libc's headers declare. */
#define WRAP(type, name, parameters, ...)                                                          \
  type guard_##name parameters __asm__(#name);                                                     \
  type guard_##name parameters {                                                                   \
    static type(*next) parameters;                                                                 \
    if (!next) next = dlsym(RTLD_NEXT, #name);                                                     \
    __attribute__((unused)) char a[PATH_MAX], b[PATH_MAX];                                         \
    __VA_ARGS__;                                                                                   \
  }
#define WRAP_64(type, name, ...) WRAP(type, name, __VA_ARGS__) WRAP(type, name##64, __VA_ARGS__)
#define AT(effect) guarded(at, path, effect, a)
#define HERE(effect) guarded(AT_FDCWD, path, effect, a)
#define PATH const char *path
#define READ_MODE                                                                                  \
  va_list rest;                                                                                    \
  va_start(rest, flags);                                                                           \
  mode_t mode = va_arg(rest, mode_t);                                                              \
  va_end(rest)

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
  if (safe == a) strcpy(path + strlen(path) - strlen(basename(a)), basename(a));                \
  guarded(AT_FDCWD, path, FOLLOWS, b)
WRAP_64(int, mkstemp, (char *path), TEMPORARY(safe); return made)
WRAP_64(int, mkostemp, (char *path, int flags), TEMPORARY(safe, flags); return made)
WRAP_64(int, mkstemps, (char *path, int suffix), TEMPORARY(safe, suffix); return made)
WRAP_64(int, mkostemps, (char *path, int suffix, int flags), TEMPORARY(safe, suffix, flags);
        return made)
WRAP(char *, mkdtemp, (char *path), TEMPORARY(safe); return made ? path : NULL)

/* Whoever keeps a folder's listing, to look up libraries or modules, first asks for its time. */
static __thread char last_probed[PATH_MAX];

/* A new libc keeps the __xstat family from dlsym, so these ask the kernel. */
#define PROBE(name, parameters, at, flags)                                                         \
  int guard_##name parameters __asm__(#name);                                                      \
  int guard_##name parameters {                                                                    \
    report("probed", at, path);                                                                    \
    if (step && path) snprintf(last_probed, PATH_MAX, "%s", path);                                 \
    return plain_stat(at, path, file, flags);                                                      \
  }
#define PROBE_64(name, ...) PROBE(name, __VA_ARGS__) PROBE(name##64, __VA_ARGS__)
PROBE_64(stat, (PATH, void *file), AT_FDCWD, 0)
PROBE_64(lstat, (PATH, void *file), AT_FDCWD, AT_SYMLINK_NOFOLLOW)
PROBE_64(fstatat, (int at, PATH, void *file, int flags), at, flags)
PROBE_64(__xstat, (int version, PATH, void *file), AT_FDCWD, 0)
PROBE_64(__lxstat, (int version, PATH, void *file), AT_FDCWD, AT_SYMLINK_NOFOLLOW)
PROBE_64(__fxstatat, (int version, int at, PATH, void *file, int flags), at, flags)
#define SEEN(kind, at) report(kind, at, path)
WRAP(int, statx, (int at, PATH, int flags, unsigned wanted, void *file), SEEN("probed", at);
     return next ? next(at, path, flags, wanted, file) : (errno = ENOSYS, -1))
WRAP(int, access, (PATH, int mode), SEEN("probed", AT_FDCWD); return next(path, mode))
WRAP(int, faccessat, (int at, PATH, int mode, int flags), SEEN("probed", at);
     return next(at, path, mode, flags))
/* While it configures, setup.py lists the whole tree for its packages, and CMake only its globs. */
static bool lists_for_a_reason(void) {
  return !step || strcmp(step, "configure") || !strcmp(program_invocation_short_name, "cmake");
}
static bool was_just_probed(const char *folder) {
  size_t length = strlen(last_probed);
  return length && !strncmp(folder, last_probed, length) && !folder[length + (folder[length] == '/')];
}
WRAP(void *, opendir, (PATH),
     if (lists_for_a_reason()) SEEN(was_just_probed(path) ? "searched" : "listed", AT_FDCWD);
     *last_probed = 0; return next(path))

/* libc's door to any system call, which Node and Rust use for those that are newer than it. */
static bool path_of(int folder, long address, char *path) {
  if (address && *(char *)address) return spell_out(folder, (char *)address, path);
  if (!spell_out(folder, "", path)) return false;
  path[strlen(path) - 1] = 0; /* the slash */
  return true;
}
static long word_at(long address) { return *(long *)address; }
static void say_refused(const char *path) {
  dprintf(2, "torchsmith: " REFUSAL, program_invocation_name, path, view);
}
long guard_syscall(long call, ...) __asm__("syscall");
long guard_syscall(long call, ...) {
  READ_ARGUMENTS(call);
  int before = errno, error = folders ? check_call(call, a) : 0;
  errno = error ?: before;
  return error ? -1 : plain_call(call, a[0], a[1], a[2], a[3], a[4], a[5]);
}

/* Finds a program as execvp does, if `searches`. Returns NULL unless the tracer must start it. */
static const char *to_trace(const char *name, bool searches, char *const *variables, char *path) {
  if (!folders || !tracer) return NULL;
  int effects = 0, before = errno;
  for (; variables && *variables; variables++) effects |= effect_of(*variables);
  const char *list = searches && !strchr(name, '/') ? getenv("PATH") ?: "/bin:/usr/bin" : "";
  bool found;
  do {
    struct stat file;
    int length = strcspn(list, ":");
    found = FORMAT(path, "%.*s%s%s", length, list, length ? "/" : "", name) &&
            !plain_stat(AT_FDCWD, path, &file, 0) && S_ISREG(file.st_mode) &&
            !plain_call(SYS_faccessat, AT_FDCWD, path, X_OK);
    list += length;
  } while (!found && *list++);
  found = found && (effects != IS_WATCHED || escapes(path));
  errno = before;
  return found ? path : NULL;
}

static size_t count_of(char *const *words) {
  size_t count = 0;
  while (words && words[count]) count++;
  return count;
}

/* Has `path` and `words` name the tracer, if need be. A child of vfork may not use the heap. */
#define THROUGH_TRACER(searches)                                                                   \
  const char *program = to_trace(path, searches, variables, a);                                    \
  size_t count = program ? count_of(words) : 0;                                                    \
  const char *own[] = {tracer,     library,    view,            folders, journal,                  \
                       seen ?: "", step ?: "", unwatched ?: "", program};                          \
  char *longer[sizeof own / sizeof *own + count + 1];                                              \
  if (program) {                                                                                   \
    *(char **)mempcpy(mempcpy(longer, own, sizeof own), words, count * sizeof *words) = NULL;      \
    path = tracer, words = longer;                                                                 \
  }
#define COMMAND char *const *words, char *const *variables
#define SPAWN (void *child, PATH, const void *actions, const void *options, COMMAND)
WRAP(int, execve, (PATH, COMMAND), THROUGH_TRACER(false); return next(path, words, variables))
WRAP(int, execvpe, (PATH, COMMAND), THROUGH_TRACER(true); return next(path, words, variables))
WRAP(int, execv, (PATH, char *const *words), return guard_execve(path, words, environ))
WRAP(int, execvp, (PATH, char *const *words), return guard_execvpe(path, words, environ))
WRAP(int, posix_spawn, SPAWN, THROUGH_TRACER(false);
     return next(child, path, actions, options, words, variables))
WRAP(int, posix_spawnp, SPAWN, THROUGH_TRACER(true);
     return next(child, path, actions, options, words, variables))
WRAP(int, fexecve, (int number, COMMAND), snprintf(b, PATH_MAX, "/proc/self/fd/%d", number);
     if (!to_trace(b, false, variables, a)) return next(number, words, variables);
     fcntl(number, F_SETFD, 0); return guard_execve(b, words, variables))

/* Gathers a call's words, and leaves `rest` at whatever follows them. */
#define GATHER                                                                                     \
  va_list rest;                                                                                    \
  size_t count = 1;                                                                                \
  va_start(rest, first);                                                                           \
  for (char *word = first; word; word = va_arg(rest, char *)) count++;                             \
  va_end(rest);                                                                                    \
  char *words[count];                                                                              \
  va_start(rest, first);                                                                           \
  for (size_t n = 0; n < count; n++) words[n] = n ? va_arg(rest, char *) : first
WRAP(int, execl, (PATH, char *first, ...), GATHER; return guard_execve(path, words, environ))
WRAP(int, execlp, (PATH, char *first, ...), GATHER; return guard_execvpe(path, words, environ))
WRAP(int, execle, (PATH, char *first, ...), GATHER;
     return guard_execve(path, words, va_arg(rest, char **)))

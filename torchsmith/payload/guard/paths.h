/* What the guard does about a path that a program names. library.c explains the settings. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* What a call does when its path names a symbolic link. */
enum effect { READS, FOLLOWS, STAYS, CREATES, REPLACES };

static const char *view, *folders, *journal, *seen, *step, *unwatched;
static bool is_left_to_tracer; /* which then guards this process's changes, in the library's place */

#define OURS "/build/torchsmith" /* in the view: all that is there is ours, and needs no note */
#define FORMAT(path, ...) (snprintf(path, PATH_MAX, __VA_ARGS__) < PATH_MAX)

static bool is_under(const char *path, const char *folder, size_t length) {
  return !strncmp(path, folder, length) && (path[length] == '/' || !path[length]);
}

/* The library stands in for realpath too, and must not report its own use of that. */
static __thread bool is_looking;
static bool plain_realpath(const char *path, char *real) {
  is_looking = true;
  bool found = realpath(path, real);
  is_looking = false;
  return found;
}

/* Resolves the links among a path's folders, as far down as those exist. */
static bool resolve_folders(char *path) {
  char head[PATH_MAX], real[PATH_MAX];
  size_t end = strlen(path);
  while (end > 1 && path[end - 1] == '/') path[--end] = 0;
  strcpy(head, path);
  for (char *slash; (slash = strrchr(head, '/'));) {
    *slash = 0;
    if (plain_realpath(head, real))
      return FORMAT(head, "%s%s", real, path + (slash - head)) && strcpy(path, head);
  }
  return true;
}

/* Applies the pair with the longest folder that holds the path. Returns whether that moved it. */
static bool send_to_view(char *path) {
  const char *destination = NULL;
  size_t longest = 0;
  for (const char *from = folders, *to; (to = strchr(from, '\n'));) {
    size_t length = to++ - from;
    if (length > longest && is_under(path, from, length)) longest = length, destination = to;
    from = strchrnul(to, '\n');
    from += *from != 0;
  }
  if (!destination) return false;
  char moved[PATH_MAX];
  int length = strchrnul(destination, '\n') - destination;
  if (!FORMAT(moved, "%.*s%s", length, destination, path + longest)) moved[0] = 0;
  return strcmp(path, moved) && strcpy(path, moved);
}

/* Declares `a`, the six arguments that may follow a system call's number. */
#define READ_ARGUMENTS(call)                                                                       \
  long a[6];                                                                                       \
  va_list rest;                                                                                    \
  va_start(rest, call);                                                                            \
  for (int n = 0; n < 6; n++) a[n] = va_arg(rest, long);                                           \
  va_end(rest)

/* Returns an error as its negative. */
static long kernel_call(long call, const long *a) {
#ifdef __x86_64__
  register long r10 __asm__("r10") = a[3], r8 __asm__("r8") = a[4], r9 __asm__("r9") = a[5];
  long result = call;
  __asm__ volatile("syscall"
                   : "+a"(result)
                   : "D"(a[0]), "S"(a[1]), "d"(a[2]), "r"(r10), "r"(r8), "r"(r9)
                   : "rcx", "r11", "memory");
#else
  register long x0 __asm__("x0") = a[0], x1 __asm__("x1") = a[1], x2 __asm__("x2") = a[2];
  register long x3 __asm__("x3") = a[3], x4 __asm__("x4") = a[4], x5 __asm__("x5") = a[5];
  register long x8 __asm__("x8") = call;
  __asm__ volatile("svc 0"
                   : "+r"(x0)
                   : "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5), "r"(x8)
                   : "memory");
  long result = x0;
#endif
  return result;
}

/* What libc's syscall does. That name is the library's own, in the tracer too. */
static long plain_call(long call, ...) {
  READ_ARGUMENTS(call);
  long result = kernel_call(call, a);
  if (result >= 0 || result < -4095) return result;
  errno = -result;
  return -1;
}

static int plain_open(const char *path, int flags, mode_t mode) {
  return plain_call(SYS_openat, AT_FDCWD, path, flags | O_CLOEXEC, mode);
}

static int plain_stat(int at, const char *path, void *file, int flags) {
  return plain_call(SYS_newfstatat, at, path, file, flags);
}

static ssize_t plain_readlink(const char *link, char *target) {
  return plain_call(SYS_readlinkat, AT_FDCWD, link, target, PATH_MAX - 1);
}

static bool is_watched(const char *path) {
  if (strstr(path, "/../")) return true;
  for (const char *folder = unwatched, *end; *folder; folder = end + (*end != 0))
    if (is_under(path, folder, (end = strchrnul(folder, '\n')) - folder)) return false;
  return true;
}

/* Whether a program or a library is the system's, and so no input of a step. */
static bool is_system(const char *path) {
  if (is_under(path, "/usr", 4)) return !is_under(path, "/usr/local", 10);
  return is_under(path, "/bin", 4) || is_under(path, "/sbin", 5) || is_under(path, "/lib", 4) ||
         is_under(path, "/lib64", 6);
}

/* Makes a path whole, without resolving it. */
static bool spell_out(int folder, const char *given, char *path) {
  char start[PATH_MAX] = "";
  if (*given != '/' && folder == AT_FDCWD && !getcwd(start, PATH_MAX)) return false;
  if (*given != '/' && folder != AT_FDCWD) {
    if (FORMAT(path, "/proc/self/fd/%d", folder)) plain_readlink(path, start);
    if (*start != '/') return false;
  }
  return FORMAT(path, "%s%s%s", start, *start ? "/" : "", given);
}

static void note(const char *kind, const char *subject) {
  char entry[PATH_MAX];
  if (!FORMAT(entry, "%s %s %s", step, kind, subject)) return;
  int log = plain_open(seen, O_WRONLY | O_CREAT | O_APPEND, 0666);
  plain_call(SYS_write, log, entry, strlen(entry) + 1);
  close(log);
}

static void report(const char *kind, int folder, const char *given) {
  if (!step || is_looking || !given || !*given) return;
  char path[PATH_MAX];
  int before = errno;
  if (spell_out(folder, given, path) &&
      (is_watched(path) || (*kind == 'w' && is_under(path, view, strlen(view)))))
    note(kind, path);
  errno = before;
}

/* Reports the program that a link under /proc names. */
static void report_program(const char *link) {
  char own[PATH_MAX] = "";
  if (step && plain_readlink(link, own) > 0 && !is_system(own))
    report("read", AT_FDCWD, own);
}

/* Puts a file's content, mode and times in place of the link to it. */
static bool copy_over(const char *link, const struct stat *file) {
  char partial[PATH_MAX];
  if (!FORMAT(partial, "%s.torchsmith-partial", link)) return false;
  int in = plain_open(link, O_RDONLY, 0);
  int out = plain_open(partial, O_WRONLY | O_CREAT | O_TRUNC, (file->st_mode & 0777) | S_IWUSR);
  ssize_t sent;
  while ((sent = sendfile(out, in, NULL, 1 << 30)) > 0) continue;
  struct timespec times[] = {file->st_atim, file->st_mtim};
  bool done = !sent && !plain_call(SYS_utimensat, out, NULL, times, 0) &&
              !plain_call(SYS_renameat, AT_FDCWD, partial, AT_FDCWD, link);
  close(in), close(out);
  return done;
}

/* Notes that the build writes a file of the view. With `file`, a copy first replaces its link. */
static bool take_over(const char *link, const struct stat *file) {
  const char *name = link + strlen(view) + 1;
  int log = plain_open(journal, O_WRONLY | O_CREAT | O_APPEND, 0666);
  if (file) flock(log, LOCK_EX); /* another job may be making the same copy */
  struct stat own;
  bool borrowed = file && !plain_stat(AT_FDCWD, link, &own, AT_SYMLINK_NOFOLLOW) &&
                  (S_ISLNK(own.st_mode) || own.st_nlink > 1);
  bool done = write(log, name, strlen(name) + 1) > 0 && (!borrowed || copy_over(link, file));
  flock(log, LOCK_UN), close(log);
  return done;
}

/* The path that a call should use: `given`, `path`, or one that makes it fail.
 * Unless `moved` is set, `given` now leads to the same file as `path`. */
static const char *safe_path(int folder, const char *given, enum effect effect, char *path,
                             bool *moved) {
  char other[PATH_MAX];
  if (!folders || is_left_to_tracer || effect == READS || !given || !*given) return given;
  if (!spell_out(folder, given, path)) return given;
  for (int hops = 0; hops < 40 && resolve_folders(path); hops++) {
    struct stat file;
    bool exists = effect == FOLLOWS && !plain_stat(AT_FDCWD, path, &file, 0);
    if (exists && S_ISDIR(file.st_mode) && plain_realpath(path, other)) strcpy(path, other);
    *moved |= send_to_view(path);
    ssize_t length =
        effect == STAYS || effect == CREATES ? -1 : plain_readlink(path, other);
    if (length < 0) {
      if (exists && S_ISREG(file.st_mode) && file.st_nlink > 1 && is_under(path, view, strlen(view)))
        return take_over(path, &file) ? path : "";
      bool noted = effect != STAYS && is_under(path, view, strlen(view)) && path[strlen(view)] &&
                   !is_under(path + strlen(view), OURS, strlen(OURS)) &&
                   (effect == REPLACES || !exists || !S_ISDIR(file.st_mode)) &&
                   (effect != CREATES || plain_call(SYS_faccessat, AT_FDCWD, path, F_OK));
      return noted && !take_over(path, NULL) ? "" : *moved ? path : given;
    }
    other[length] = 0;
    /* The view's links are absolute, and so are those that CMake installs. */
    bool ours = *other == '/' && is_under(path, view, strlen(view));
    if (effect == REPLACES) return ours && !take_over(path, NULL) ? "" : *moved ? path : given;
    if (ours && !plain_stat(AT_FDCWD, path, &file, 0) && S_ISREG(file.st_mode))
      return take_over(path, &file) ? path : "";
    char *end = *other == '/' ? path : strrchr(path, '/') + 1;
    if (end - path + length >= PATH_MAX) break;
    strcpy(end, other);
  }
  return "";
}

static enum effect of_flags(int flags) {
  if ((flags & O_CREAT) && (flags & O_EXCL)) return CREATES;
  return flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC) ? FOLLOWS : READS;
}

static enum effect of_at_flags(int flags) { return flags & AT_SYMLINK_NOFOLLOW ? STAYS : FOLLOWS; }

/* This runs a program that the preloaded library cannot watch, and guards its system calls.
 *
 *   tracer LIBRARY VIEW FOLDERS JOURNAL SEEN STEP UNWATCHED PROGRAM WORDS...
 *
 * The settings are the library's. The program takes this process's place, so its parent sees no
 * difference, and another process traces it and its children.
 *
 * With TORCHSMITH_GUARD_RUNNING, PROGRAM is the number of a process that has started already, and
 * WORDS is its name. This then prints a line once that is traced, and ends.
 */
#define _GNU_SOURCE
#include "paths.h"
#include "caller.h"
#include "servers.h"
#include "calls.h"
#include "programs.h"

#include <dirent.h>
#include <signal.h>
#include <sys/uio.h>
#include <sys/wait.h>

/* The headers of the oldest environments lack most of these. */
enum request { PEEK = 2, DETACH = 17, NEXT_CALL = 24, GET = 0x4204, SET, SEIZE, STOP, LISTEN };
enum { MARK_CALLS = 0x1, CHILDREN = 0xE, EXECS = 0x10, DIE_WITH_US = 0x100000 };
enum { EXEC_EVENT = 4, STOP_EVENT = 128, ARM_CALL = 0x404 };
#ifdef __x86_64__
enum { REGISTERS = 27, CALL = 15, RESULT = 10 };
#define ARGUMENTS(r) {r[14], r[13], r[12], r[7], r[9]}
#define IS_ENTRY(r) (r[RESULT] == -ENOSYS)
#else
enum { REGISTERS = 34, CALL = 8, RESULT = 0 };
#define ARGUMENTS(r) {r[0], r[1], r[2], r[3], r[4]}
#define IS_ENTRY(r) (!r[7])
#endif

static const char *program;
static pid_t stopped; /* the thread that is being looked at */

static long ask(enum request request, long address, void *data) {
  return plain_call(SYS_ptrace, request, stopped, address, data);
}

static const char *in_proc(const char *name) {
  static char path[64];
  snprintf(path, sizeof path, "/proc/%d/%s", stopped, name);
  return path;
}

/* On the stopped thread's own error output, which this process does not hold open. */
#define SAY(...)                                                                                   \
  do {                                                                                             \
    int output = plain_open(in_proc("fd/2"), O_WRONLY | O_APPEND | O_NOCTTY | O_NONBLOCK, 0);      \
    dprintf(output, "torchsmith: " __VA_ARGS__);                                                   \
    close(output);                                                                                 \
  } while (0)

static bool read_text(long address, char *text) {
  long word, start = address & -sizeof word; /* so that no read crosses the end of a page */
  for (long at = address; at < address + PATH_MAX; at++) {
    if ((at == address || !(at % sizeof word)) && ask(PEEK, at & -sizeof word, &word)) break;
    if (!(*text++ = ((char *)&word)[(at - start) % sizeof word])) return true;
  }
  return false;
}

static bool path_of(int folder, long address, char *path) {
  char given[PATH_MAX] = "", start[PATH_MAX] = "", name[32] = "cwd";
  if (address && !read_text(address, given)) return false;
  if (is_under(given, "/proc/self", 10)) return FORMAT(path, "%s%s", in_proc(""), given + 10);
  if (is_under(given, "/dev/fd", 7)) return FORMAT(path, "%s%s", in_proc("fd"), given + 7);
  if (*given == '/') return strcpy(path, given);
  if (folder != AT_FDCWD) snprintf(name, sizeof name, "fd/%d", folder);
  if (plain_readlink(in_proc(name), start) < 0 || *start != '/') return false;
  return FORMAT(path, "%s%s%s", start, *given ? "/" : "", given);
}

static void copy_from(long address, void *copy, size_t size) {
  for (size_t at = 0; at < size; at++) {
    long word = 0;
    ask(PEEK, (address + at) & -sizeof word, &word);
    ((char *)copy)[at] = ((char *)&word)[(address + at) % sizeof word];
  }
}

static void say_refused(const char *path) { SAY(REFUSAL, program, path, view); }

static void at_call(void) {
  long registers[REGISTERS];
  struct iovec all = {registers, sizeof registers};
  if (ask(GET, NT_PRSTATUS, &all)) return;
  if (all.iov_len != sizeof registers) {
    SAY("%s runs 32-bit code, which cannot be guarded. Use a 64-bit build of it.\n", program);
    kill(stopped, SIGKILL);
    return;
  }
  int error = IS_ENTRY(registers) ? check_call(registers[CALL], (long[])ARGUMENTS(registers)) : 0;
  if (!error) return;
  registers[RESULT] = -error;
#ifdef __x86_64__
  registers[CALL] = -1;
#else
  ask(SET, ARM_CALL, &(struct iovec){&(int){-1}, sizeof(int)});
#endif
  ask(SET, NT_PRSTATUS, &all);
}

/* Whether the library watches the program that the stopped thread has just started. */
static bool is_left_to_library(void) {
  return effects_in("environ", effect_of) == IS_WATCHED && !escapes(in_proc("exe"));
}

static void follow(pid_t first) {
  for (int status; (stopped = waitpid(-1, &status, __WALL)) > 0;) {
    if (!WIFSTOPPED(status)) continue;
    long signal = WSTOPSIG(status), event = status >> 16;
    bool is_call = signal == (SIGTRAP | 0x80);
    enum request next = event == STOP_EVENT && signal != SIGTRAP ? LISTEN : NEXT_CALL;
    if (is_call) at_call();
    if (event == EXEC_EVENT && is_left_to_library()) next = DETACH;
    else if (event == EXEC_EVENT) report_program(in_proc("exe"));
    /* A server that has outlived the program, as a compiler cache's does, is no part of a step. */
    if (getsid(stopped) != getsid(0) && kill(first, 0)) next = DETACH;
    ask(next, 0, (void *)(is_call || event ? 0 : signal));
  }
}

/* Whoever waits for the end of the program's output must not wait for this process. */
static void close_all(void) {
  DIR *open_files = fdopendir(plain_open("/proc/self/fd", O_RDONLY, 0));
  if (!open_files) return;
  for (struct dirent *entry; (entry = readdir(open_files));)
    if (*entry->d_name != '.' && atoi(entry->d_name) != dirfd(open_files))
      close(atoi(entry->d_name));
  closedir(open_files);
}

static bool seize(pid_t thread) {
  stopped = thread;
  return !ask(SEIZE, 0, (void *)(MARK_CALLS | CHILDREN | EXECS | DIE_WITH_US));
}

/* A thread that is not yet traced may start another, so this goes on until it finds no more. */
static void stop_threads(pid_t first) {
  ask(STOP, 0, NULL);
  for (bool found = true; found;) {
    found = false, stopped = first;
    DIR *threads = fdopendir(plain_open(in_proc("task"), O_RDONLY, 0));
    if (!threads) return;
    for (struct dirent *entry; (entry = readdir(threads));)
      if (*entry->d_name != '.' && seize(atoi(entry->d_name))) found = true, ask(STOP, 0, NULL);
    closedir(threads);
  }
}

/* Has `first` traced by a process that is no child of it. Returns an error, or 0. */
static int have_traced(pid_t first) {
  int answer[2], error = EAGAIN;
  if (pipe2(answer, O_CLOEXEC)) return errno;
  bool is_running = first != getpid();
  pid_t between = fork();
  if (!between) {
    if (fork()) _exit(0);
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL); /* the program may tidy up after Ctrl-C */
    error = seize(first) ? 0 : errno;
    if (is_running && !error) stop_threads(first);
    if (write(answer[1], &error, sizeof error) > 0) {
      close_all();
      follow(first);
    }
    _exit(0);
  }
  close(answer[1]);
  if (between > 0) waitpid(between, NULL, 0);
  if (read(answer[0], &error, sizeof error) < 0) error = errno;
  return error;
}

int main(int count, char **words) {
  if (count < 9) return 2;
  library = words[1], view = words[2], folders = words[3], journal = words[4];
  seen = words[5], unwatched = words[7], program = words[8];
  step = getenv("TORCHSMITH_SEEN_STEP") ?: words[6]; /* which the library may just have named */
  if (!*seen || !*step || !strcmp(step, "next")) step = NULL;
  bool is_running = getenv("TORCHSMITH_GUARD_RUNNING");
  if (is_running) program = words[9];
  allow_tracers(true);
  int error = have_traced(is_running ? atoi(words[8]) : getpid());
  allow_tracers(false);
  if (error) {
    fprintf(stderr,
            "torchsmith: cannot trace %s (%s), so nothing would keep it from changing the source. "
            "Allow ptrace here, or %s.\n",
            program, strerror(error),
            is_running ? "build outside an emulator or a debugger"
                       : "use a dynamically linked program that is not in Go, and start it with "
                         "the build's variables");
    return 126;
  }
  if (is_running) return puts("traced") < 0;
  plain_call(SYS_execve, program, words + 9, environ);
  if (errno == ENOEXEC && words[9]) { /* a script with no #! line, which shells run */
    words[8] = "/bin/sh", words[9] = (char *)program;
    plain_call(SYS_execve, words[8], words + 8, environ);
  }
  fprintf(stderr, "torchsmith: cannot run %s: %s\n", program, strerror(errno));
  return 126;
}

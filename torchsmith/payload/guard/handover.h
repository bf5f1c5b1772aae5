/* Giving a running program to the tracer, when it is about to run code that the library cannot
 * watch. Include lookups.h and starts.h first. */
#include <signal.h>
#include <sys/wait.h>

/* This may run in a signal's handler, and the program's hooks on fork must not. */
static bool start_tracer(void) {
  char process[16], answer;
  snprintf(process, sizeof process, "%d", getpid());
  const char *words[] = {TRACER_WORDS, process, program_invocation_name, NULL};
  int ends[2];
  if (plain_call(SYS_pipe2, ends, O_CLOEXEC)) return false;
  long child = plain_call(SYS_clone, (long)SIGCHLD, NULL, NULL, NULL, NULL);
  if (!child) {
    plain_call(SYS_dup3, ends[1], STDOUT_FILENO, 0);
    plain_call(SYS_fcntl, STDOUT_FILENO, F_SETFD, 0);
    plain_call(SYS_execve, tracer, words, (char *[]){"TORCHSMITH_GUARD_RUNNING=1", NULL});
    plain_call(SYS_exit_group, 126);
  }
  close(ends[1]);
  bool has_answered = TEMP_FAILURE_RETRY(plain_call(SYS_read, ends[0], &answer, 1L)) == 1;
  close(ends[0]);
  if (child > 0) TEMP_FAILURE_RETRY(plain_call(SYS_wait4, child, NULL, 0, NULL));
  return has_answered;
}

static void hand_over(void) {
  static pid_t starting; /* the process, so that a child of fork does not wait for its parent */
  if (!folders || !tracer || is_left_to_tracer) return;
  int before = errno;
  while (__atomic_exchange_n(&starting, getpid(), __ATOMIC_ACQUIRE) == getpid()) usleep(1000);
  allow_tracers(true);
  if (!is_left_to_tracer && !start_tracer()) _exit(126);
  allow_tracers(false);
  is_left_to_tracer = true;
  __atomic_store_n(&starting, 0, __ATOMIC_RELEASE);
  errno = before;
}

/* What the loader finds depends on who asks, so each of the next three must end in a jump. */
WRAP(void *, dlopen, (PATH, int flags),
     if (path && strchr(path, '/') && !strchr(path, '$')) SEEN("probed", AT_FDCWD);
     if (flags & RTLD_DEEPBIND) hand_over(); /* which finds libc's functions before ours */
     return next(path, flags))
WRAP(void *, dlmopen, (Lmid_t space, PATH, int flags), hand_over(); /* it gets its own libc */
     return next(space, path, flags))

static void *(*next_dlsym)(void *, const char *);

/* Asked by its handle, libc gives its own function in place of ours. */
static __attribute__((noinline)) bool finds_libcs(void *loaded, const char *name) {
  void *libcs = next_dlsym(RTLD_NEXT, name);
  Dl_info first;
  return libcs && libcs == next_dlsym(loaded, name) &&
         dladdr(next_dlsym(RTLD_DEFAULT, name), &first) && first.dli_fname == library;
}

void *guard_dlsym(void *loaded, const char *name) __asm__("dlsym");
void *guard_dlsym(void *loaded, const char *name) {
  if (!next_dlsym) next_dlsym = dlvsym(RTLD_NEXT, "dlsym", FIRST_VERSION);
  if (loaded != RTLD_NEXT && loaded != RTLD_DEFAULT && finds_libcs(loaded, name)) hand_over();
  return next_dlsym(loaded, name);
}

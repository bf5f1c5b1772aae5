/* Keeping the filters' signal, which a program may neither block nor take. Include wrap.h first. */
#include <signal.h>

static bool has_signal;

static void unblock_signal(void) {
  plain_call(SYS_rt_sigprocmask, SIG_UNBLOCK, &(long){1L << (SIGSYS - 1)}, NULL, 8L);
}

static const sigset_t *without_signal(const sigset_t *given, sigset_t *rest) {
  if (!has_signal || !given) return given;
  *rest = *given;
  sigdelset(rest, SIGSYS);
  return rest;
}
#define MASK (int how, const sigset_t *set, sigset_t *old)
WRAP(int, sigprocmask, MASK, return next(how, without_signal(set, &(sigset_t){0}), old))
WRAP(int, pthread_sigmask, MASK, if (!next) return guard_sigprocmask(how, set, old) ? errno : 0;
     return next(how, without_signal(set, &(sigset_t){0}), old))
WRAP(int, sigaction, (int number, const struct sigaction *new, struct sigaction *old),
     if (!has_signal || !new) return next(number, new, old);
     struct sigaction own = *new; sigdelset(&own.sa_mask, SIGSYS);
     return next(number, number == SIGSYS ? NULL : &own, old))
WRAP(void *, signal, (int number, void *handler),
     return has_signal && number == SIGSYS ? (void *)SIG_DFL : next(number, handler))

static void take_signal(void (*handler)(int, siginfo_t *, void *)) {
  plain_realpath("/", (char[PATH_MAX]){0}); /* its first use allocates, which a handler may not */
  struct sigaction action = {.sa_sigaction = handler};
  action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK;
  has_signal = !guard_sigaction(SIGSYS, &action, NULL);
  unblock_signal();
}

/* System calls that a program makes by number: through libc's syscall, or with its own instruction,
 * which traps.h turns into a signal. Include starts.h first.
 */
#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>

#ifdef __x86_64__
#define REGISTERS(machine) machine.gregs
#define CALL(r) r[REG_RAX]
#define ARGUMENTS(r) {r[REG_RDI], r[REG_RSI], r[REG_RDX], r[REG_R10], r[REG_R8], r[REG_R9]}
#define RESULT(r) r[REG_RAX]
#else
#define REGISTERS(machine) machine.regs
#define CALL(r) r[8]
#define ARGUMENTS(r) {r[0], r[1], r[2], r[3], r[4], r[5]}
#define RESULT(r) r[0]
#endif

static const long SIGNAL_BIT = 1L << (SIGSYS - 1);
static bool has_signal;

static bool path_of(int folder, long address, char *path) {
  if (address && *(char *)address) return spell_out(folder, (char *)address, path);
  if (!spell_out(folder, "", path)) return false;
  path[strlen(path) - 1] = 0; /* the slash */
  return true;
}
static long word_at(long address) { return *(long *)address; }
static const char *command_file(void) { return "/proc/self/cmdline"; }
static void copy_from(long address, void *copy, size_t size) {
  memcpy(copy, (void *)address, size);
}
static void say_refused(const char *path) {
  dprintf(2, "torchsmith: " REFUSAL, program_invocation_name, path, view);
}

WRAP(int, connect, (int number, const void *address, socklen_t size),
     report_server((long)address, size); return next(number, address, size))

static bool is_guarded(long call) {
  return is_checked(call) || call == SYS_execve || call == SYS_rt_sigprocmask;
}

/* Makes the call, unless its check has given an error. */
static long go_ahead(long call, const long *a, int error) {
  if (error) return errno = error, -1;
  if (call == SYS_execve) return guard_execve((char *)a[0], (char **)a[1], (char **)a[2]);
  long result = plain_call(call, a[0], a[1], a[2], a[3], a[4], a[5]);
  if (call == SYS_rt_sigprocmask && has_signal)
    plain_call(call, SIG_UNBLOCK, &SIGNAL_BIT, NULL, 8L);
  return result;
}

/* Node and Rust use this for the calls that are newer than libc. */
long guard_syscall(long call, ...) __asm__("syscall");
long guard_syscall(long call, ...) {
  READ_ARGUMENTS(call);
  int before = errno, error = folders ? check_call(call, a) : 0;
  errno = before;
  return go_ahead(call, a, error);
}

/* Calls a function with the stack at `top`. The sanitizers object to libc's swapcontext. */
int call_on_stack(long call, const long *a, int (*function)(long, const long *), char *top)
    __attribute__((visibility("hidden")));
__asm__(".pushsection .text; .balign 16; .globl call_on_stack; .hidden call_on_stack;"
        "call_on_stack:"
#ifdef __x86_64__
        "push %rbp; mov %rsp, %rbp; mov %rcx, %rsp; call *%rdx; leave; ret;"
#else
        "stp x29, x30, [sp, -16]!; mov x29, sp; mov sp, x3; blr x2;"
        "mov sp, x29; ldp x29, x30, [sp], 16; ret;"
#endif
        ".popsection");

/* A signal's stack is too small for a check, and so is a goroutine's. */
static int check_on_a_new_stack(long call, const long *a) {
  enum { SIZE = 1 << 17 };
  long kept, room = plain_call(SYS_mmap, NULL, (long)SIZE, PROT_READ | PROT_WRITE,
                               MAP_PRIVATE | MAP_ANONYMOUS, -1L, 0L);
  if (room == -1) return ENOMEM;
  /* Another signal would think that its own stack was free. */
  plain_call(SYS_rt_sigprocmask, SIG_BLOCK, &(long){~SIGNAL_BIT}, &kept, 8L);
  int error = call_on_stack(call, a, check_call, (char *)room + SIZE);
  plain_call(SYS_rt_sigprocmask, SIG_SETMASK, &kept, NULL, 8L);
  plain_call(SYS_munmap, room, (long)SIZE);
  return error;
}

static void on_signal(int number, siginfo_t *cause, void *interrupted) {
  enum { FROM_A_FILTER = 1 };
  if (cause->si_code != FROM_A_FILTER) { /* which ends the program, as it would have */
    plain_call(SYS_rt_sigaction, SIGSYS, (long[4]){0}, NULL, 8L);
    raise(SIGSYS);
    return;
  }
  ucontext_t *context = interrupted;
  long *registers = (long *)REGISTERS(context->uc_mcontext);
  long call = CALL(registers), a[] = ARGUMENTS(registers);
  int before = errno;
  long result = go_ahead(call, a, is_checked(call) ? check_on_a_new_stack(call, a) : 0);
  RESULT(registers) = result == -1 ? -errno : result;
  if (call == SYS_rt_sigprocmask) plain_call(call, SIG_BLOCK, NULL, &context->uc_sigmask, 8L);
  errno = before;
}

/* The program may neither block the signal nor take it for itself. */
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

static void take_signal(void) {
  plain_realpath("/", (char[PATH_MAX]){0}); /* its first use allocates, which a handler may not */
  struct sigaction action = {.sa_sigaction = on_signal};
  action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK;
  has_signal = !guard_sigaction(SIGSYS, &action, NULL);
  plain_call(SYS_rt_sigprocmask, SIG_UNBLOCK, &SIGNAL_BIT, NULL, 8L);
}

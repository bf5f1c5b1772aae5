/* System calls that a program makes by number: through libc's syscall, or with its own instruction,
 * which traps.h turns into a signal. Include starts.h and generated.h first.
 */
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

/* Makes the call, unless its check has given an error. */
static long go_ahead(long call, const long *a, int error) {
  if (error) return errno = error, -1;
  if (call == SYS_execve) return guard_execve((char *)a[0], (char **)a[1], (char **)a[2]);
  long result = plain_call(call, a[0], a[1], a[2], a[3], a[4], a[5]);
  if (call == SYS_rt_sigprocmask && has_signal) unblock_signal();
  return after_mapping(call, a, result);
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
  plain_call(SYS_rt_sigprocmask, SIG_BLOCK, &(long){~(1L << (SIGSYS - 1))}, &kept, 8L);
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

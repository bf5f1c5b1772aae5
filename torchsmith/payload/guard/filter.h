/* seccomp filters, which have the kernel signal the calls that are made from certain addresses.
 *
 * A filter passes to the process's children, whose loaders could not take the signal, so it names
 * as few addresses as it can. Include calls.h and handover.h first.
 */
#include <linux/filter.h>
#include <sys/mman.h>
#include <sys/prctl.h>

/* The headers of the oldest environments lack these. */
enum { NO_NEW_PRIVILEGES = 38, SET_FILTER = 1, ALL_THREADS = 1, KEEP_SPECULATION = 4 };
enum { TRAP = 0x30000, ALLOW = 0x7FFF0000, NUMBER = 0, LOW = 8, HIGH = 12, THIRD_ARGUMENT = 32 };
#ifdef __x86_64__
enum { SECCOMP = 317, PKEY_MPROTECT = 329 };
#else
enum { SECCOMP = 277, PKEY_MPROTECT = 288 };
#endif

enum { MOST_RULES = 100, RANGE_RULES = 6 }; /* of begin_filter's, and for a range */

struct filter {
  struct sock_filter *rules;
  unsigned short room, length;
};

#define ADD(...) filter->rules[filter->length++] = (struct sock_filter)__VA_ARGS__
#define LOAD(field) ADD(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, field))
#define IF(test, value, then, otherwise) ADD(BPF_JUMP(BPF_JMP | test, value, then, otherwise))
#define RETURN(verdict) ADD(BPF_STMT(BPF_RET, verdict))

/* It lets all calls pass but those that the guard minds. */
static void begin_filter(struct filter *filter) {
  LOAD(NUMBER);
  for (int call = 0; call <= FCHMODAT2; call++)
    if (is_checked(call) || call == SYS_execve || call == SYS_rt_sigprocmask)
      IF(BPF_JEQ, call, 0, 0);
  int listed = filter->length;
  IF(BPF_JEQ, SYS_mmap, 2, 0);
  IF(BPF_JEQ, SYS_mprotect, 1, 0);
  IF(BPF_JEQ, PKEY_MPROTECT, 0, 2);
  LOAD(THIRD_ARGUMENT);
  IF(BPF_JSET, PROT_EXEC, 1, 0);
  RETURN(ALLOW);
  for (int n = 1; n < listed; n++) filter->rules[n].jt = filter->length - n - 1;
}

static void install_filter(struct filter *filter) {
  if (!filter->length) return;
  RETURN(ALLOW);
  struct sock_fprog program = {filter->length, filter->rules};
  filter->length = 0;
  if (is_left_to_tracer) return;
  prctl(NO_NEW_PRIVILEGES, 1L, 0L, 0L, 0L);
  if (!plain_call(SECCOMP, SET_FILTER, ALL_THREADS | KEEP_SPECULATION, &program)) return;
  /* The kernel may have no filters, or no room for more, or a thread may have its own. */
  if (plain_call(SECCOMP, SET_FILTER, ALL_THREADS, &program)) hand_over();
}

static void make_room(struct filter *filter, int rules) {
  if (filter->length + rules >= filter->room) install_filter(filter);
  if (!filter->length) begin_filter(filter);
}

/* `ends` are where the instructions end, from `code`. A jump reaches over at most 255 of them. */
static void add_places(struct filter *filter, const char *code, const unsigned *ends, int count) {
  for (int taken; count; ends += taken, count -= taken) {
    unsigned high = (size_t)(code + *ends) >> 32;
    for (taken = 1; taken < count && taken < 250 && (size_t)(code + ends[taken]) >> 32 == high;)
      taken++;
    make_room(filter, taken + 4);
    LOAD(HIGH);
    IF(BPF_JEQ, high, 0, taken + 2);
    LOAD(LOW);
    for (int n = 0; n < taken; n++)
      IF(BPF_JEQ, (size_t)(code + ends[n]), taken - n - 1, n == taken - 1);
    RETURN(TRAP);
  }
}

/* Every instruction that ends after `start`, up to `end`. */
static void add_range(struct filter *filter, size_t start, size_t end) {
  for (size_t first = start + 1, last; first <= end; first = last + 1) {
    last = end >> 32 == first >> 32 ? end : first | 0xFFFFFFFF;
    make_room(filter, RANGE_RULES);
    LOAD(HIGH);
    IF(BPF_JEQ, first >> 32, 0, 4);
    LOAD(LOW);
    IF(BPF_JGE, first, 0, 2);
    IF(BPF_JGT, last, 1, 0);
    RETURN(TRAP);
  }
}

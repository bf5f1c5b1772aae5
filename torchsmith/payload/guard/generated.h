/* Memory that a program makes executable by itself, as a just-in-time compiler does. Any code may
 * come to be there, so all of it is filtered. Include filter.h and signals.h first.
 */
enum { MOST_RANGES = 1024 };

static struct range {
  size_t start, end;
} ranges[MOST_RANGES];
static unsigned range_count;

static bool is_filtered(size_t start, size_t end) {
  for (unsigned n = 0; n < range_count && n < MOST_RANGES; n++)
    if (ranges[n].start <= start && end <= ranges[n].end) return true;
  return false;
}

static void trap_memory(size_t start, size_t size) {
  size_t page = getpagesize(), end = (start + size + page - 1) & -page;
  if (!has_signal || is_filtered(start, end)) return;
  int before = errno;
  struct sock_filter rules[MOST_RULES + RANGE_RULES + 1];
  struct filter filter = {rules, sizeof rules / sizeof *rules};
  add_range(&filter, start, end);
  install_filter(&filter);
  unsigned slot = __atomic_fetch_add(&range_count, 1, __ATOMIC_SEQ_CST);
  if (slot < MOST_RANGES) {
    ranges[slot].start = start;
    __atomic_store_n(&ranges[slot].end, end, __ATOMIC_RELEASE);
  }
  errno = before;
}

/* Given any system call that has been made. Returns its result. */
static long after_mapping(long call, const long *a, long result) {
  if (result == -1) return result;
  if (call == SYS_mmap && a[2] & PROT_EXEC) trap_memory(result, a[1]);
  if ((call == SYS_mprotect || call == PKEY_MPROTECT) && a[2] & PROT_EXEC) trap_memory(a[0], a[1]);
  if (call == SYS_mremap && is_filtered(a[0], a[0] + 1)) trap_memory(result, a[2]);
  return result;
}

/* An allocator maps memory as it starts, when dlsym could not allocate. So `next` is found at
 * our own start, and until then these ask the kernel. It may be a sanitizer's. */
#define MAPPING(name, call)                                                                        \
  static long (*next_##name)(long, long, long, long, long, long);                                  \
  long guard_##name(long, long, long, long, long, long) __asm__(#name);                            \
  long guard_##name(long a, long b, long c, long d, long e, long f) {                              \
    long result = next_##name ? next_##name(a, b, c, d, e, f) : plain_call(call, a, b, c, d, e, f); \
    bool gives_int = call == SYS_mprotect || call == PKEY_MPROTECT;                                \
    return after_mapping(call, (long[]){a, b, c}, gives_int ? (int)result : result);               \
  }
#define EACH_MAPPING(DO)                                                                           \
  DO(mmap, SYS_mmap) DO(mmap64, SYS_mmap) DO(mremap, SYS_mremap)                                   \
  DO(mprotect, SYS_mprotect) DO(pkey_mprotect, PKEY_MPROTECT)
EACH_MAPPING(MAPPING)

static void find_mappers(void) {
#define FIND(name, call) next_##name = dlsym(RTLD_NEXT, #name);
  EACH_MAPPING(FIND)
}

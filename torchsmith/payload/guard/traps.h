/* Having the kernel signal each call on files that a program or a library makes without libc.
 *
 * Every place in their code that has the instruction's bytes goes into a seccomp filter. Most are
 * parts of other instructions, and never fire. Include raw_calls.h first.
 */
#include <link.h>
#include <linux/filter.h>
#include <sys/prctl.h>

/* The headers of the oldest environments lack these. */
enum { NO_NEW_PRIVILEGES = 38, SET_FILTER = 1, ALL_THREADS = 1, KEEP_SPECULATION = 4 };
enum { TRAP = 0x30000, ALLOW = 0x7FFF0000, NUMBER = 0, LOW = 8, HIGH = 12 };
#ifdef __x86_64__
enum { SECCOMP = 317 };
static const char INSTRUCTION[] = {0x0F, 0x05};
#else
enum { SECCOMP = 277 };
static const char INSTRUCTION[] = {0x01, 0x00, 0x00, 0xD4};
#endif

/* The filter that is being put together, under the loader's lock. */
static struct sock_filter filter[BPF_MAXINSNS];
static unsigned short length;
#define ADD(...) filter[length++] = (struct sock_filter)__VA_ARGS__
#define LOAD(field) ADD(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, field))
#define IF_IS(value, then, otherwise) ADD(BPF_JUMP(BPF_JMP | BPF_JEQ, value, then, otherwise))
#define RETURN(verdict) ADD(BPF_STMT(BPF_RET, verdict))

static void begin_filter(void) {
  LOAD(NUMBER);
  for (int call = 0; call <= FCHMODAT2; call++)
    if (is_guarded(call)) IF_IS(call, 0, 0);
  for (int n = 1; n < length; n++) filter[n].jt = length - n;
  RETURN(ALLOW);
}

static void install_filter(void) {
  if (!length) return;
  RETURN(ALLOW);
  struct sock_fprog program = {length, filter};
  prctl(NO_NEW_PRIVILEGES, 1L, 0L, 0L, 0L);
  if (plain_call(SECCOMP, SET_FILTER, ALL_THREADS | KEEP_SPECULATION, &program))
    plain_call(SECCOMP, SET_FILTER, ALL_THREADS, &program);
  length = 0;
}

/* `ends` are where the instructions end, from `code`. A jump reaches over at most 255 of them. */
static void add_places(const char *code, const unsigned *ends, int count) {
  for (int taken; count; ends += taken, count -= taken) {
    unsigned high = (size_t)(code + *ends) >> 32;
    for (taken = 1; taken < count && taken < 250 && (size_t)(code + ends[taken]) >> 32 == high;)
      taken++;
    if (length + taken + 6 > BPF_MAXINSNS) install_filter();
    if (!length) begin_filter();
    LOAD(HIGH);
    IF_IS(high, 0, taken + 2);
    LOAD(LOW);
    for (int n = 0; n < taken; n++) IF_IS((size_t)(code + ends[n]), taken - n - 1, n == taken - 1);
    RETURN(TRAP);
  }
}

/* Searching a compiler takes longer than most compiles, so the places in large code are kept. */
static void add_code(const char *file_name, const char *code, const Elf64_Phdr *part) {
  enum { LARGE = 1 << 17, MOST = 4096 };
  static unsigned ends[MOST];
  static char kept[PATH_MAX], partial[PATH_MAX];
  struct stat file;
  bool is_kept = part->p_filesz > LARGE && !plain_stat(AT_FDCWD, file_name, &file, 0) &&
                 FORMAT(kept, "%s.places/%lx-%lx-%lx.%lx-%lx", library, file.st_dev, file.st_ino,
                        file.st_ctim.tv_sec, file.st_ctim.tv_nsec, part->p_vaddr);
  int number = is_kept ? plain_open(kept, O_RDONLY, 0) : -1;
  ssize_t size = number < 0 ? -1 : read(number, ends, sizeof ends);
  if (number >= 0) close(number);
  /* The last word is the count, which a file that a crash has cut short lacks. */
  int count = size / (int)sizeof *ends - 1;
  if (count >= 0 && ends[count] == (unsigned)count + 1) return add_places(code, ends, count);
  count = 0;
  const char *at = code, *end = code + part->p_filesz;
  for (; (at = memmem(at, end - at, INSTRUCTION, sizeof INSTRUCTION)); at++) {
    if (count == MOST - 1) add_places(code, ends, count), count = 0, is_kept = false;
    ends[count++] = at + sizeof INSTRUCTION - code;
  }
  add_places(code, ends, count);
  if (!is_kept || !FORMAT(partial, "%s.places", library)) return;
  plain_call(SYS_mkdirat, AT_FDCWD, partial, 0777);
  if (!FORMAT(partial, "%s.%d", kept, getpid())) return;
  ends[count] = count + 1;
  number = plain_open(partial, O_WRONLY | O_CREAT | O_TRUNC, 0666);
  if (write(number, ends, (count + 1) * sizeof *ends) > 0)
    plain_call(SYS_renameat, AT_FDCWD, partial, AT_FDCWD, kept);
  close(number);
}

/* The library stands in for libc's functions, and the loader's files are reported by name. */
static bool needs_no_trap(const struct dl_phdr_info *loaded) {
  const char *name = basename(loaded->dlpi_name);
  return !strncmp(name, "libc.so", 7) || !strncmp(name, "libpthread.so", 13) ||
         !strncmp(name, "linux-vdso.so", 13) || !strcmp(loaded->dlpi_name, library) ||
         !strncmp(name, "ld-linux", 8);
}

static int add_object(struct dl_phdr_info *loaded, size_t size, void *data) {
  enum { MOST = 1024 };
  static size_t done[MOST], count, unloaded;
  if (unloaded != loaded->dlpi_subs) unloaded = loaded->dlpi_subs, count = 0;
  for (size_t n = 0; n < count; n++)
    if (done[n] == loaded->dlpi_addr) return 0;
  if (count < MOST) done[count++] = loaded->dlpi_addr;
  for (int n = 0; n < loaded->dlpi_phnum && !needs_no_trap(loaded); n++) {
    const Elf64_Phdr *part = &loaded->dlpi_phdr[n];
    if (part->p_type == PT_LOAD && part->p_flags & PF_X && part->p_flags & PF_R)
      add_code(*loaded->dlpi_name ? loaded->dlpi_name : "/proc/self/exe",
               (char *)loaded->dlpi_addr + part->p_vaddr, part);
  }
  return 0;
}

static int add_all(struct dl_phdr_info *first, size_t size, void *data) {
  static unsigned long long loads;
  if (loads == first->dlpi_adds) return 1;
  loads = first->dlpi_adds;
  dl_iterate_phdr(add_object, NULL);
  install_filter();
  return 1;
}

static void trap_new_code(void) {
  int before = errno;
  if (has_signal) dl_iterate_phdr(add_all, NULL);
  errno = before;
}

/* For a library that lacks gprof's hook. Where the loader looks for any other kind of name
 * depends on who asks, so that call must be a jump. */
void *guard_dlopen(PATH, int flags) __asm__("dlopen");
void *guard_dlopen(PATH, int flags) {
  static void *(*next)(const char *, int);
  if (!next) next = dlsym(RTLD_NEXT, "dlopen");
  if (!path || !strchr(path, '/') || strchr(path, '$')) return next(path, flags);
  report("probed", AT_FDCWD, path);
  void *loaded = next(path, flags);
  trap_new_code();
  return loaded;
}

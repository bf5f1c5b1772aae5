/* Being called by the loader when it has mapped code, before it starts any of that.
 *
 * For debuggers' sake, the loader calls an empty function at those times. This makes that a jump.
 * Include paths.h first.
 */
#include <dlfcn.h>
#include <gnu/libc-version.h>
#include <link.h>
#include <sys/mman.h>

static void begin(int count, char **words, char **variables);
static void watch_new_code(void);

extern unsigned char _dl_debug_state[];
extern long *__libc_stack_end; /* the count of the words, then the words, then the variables */

/* A page's size differs among Arm's kernels, and libc cannot yet be asked. */
static bool protect(void *at, long access) {
  for (long page = 4096; page <= 65536; page *= 2)
    if (!kernel_call(SYS_mprotect, (long[6]){(long)at & -page, page, access})) return true;
  return false;
}

typedef void starter(int, char **, char **);
static starter *first_starter;

static void start_then_begin(int count, char **words, char **variables) {
  first_starter(count, words, variables);
  begin(count, words, variables);
}

/* A sanitizer stands in for malloc and much else, and starts first in the program's own list. */
static starter **sanitizers_start(void) {
  size_t list = 0, size = 0;
  for (const Elf64_Dyn *entry = _r_debug.r_map->l_ld; entry->d_tag; entry++) {
    if (entry->d_tag == DT_PREINIT_ARRAY) list = _r_debug.r_map->l_addr + entry->d_un.d_ptr;
    if (entry->d_tag == DT_PREINIT_ARRAYSZ) size = entry->d_un.d_val;
  }
  Dl_info allocator, libc;
  bool has_one = size && dladdr(malloc, &allocator) && dladdr(gnu_get_libc_version, &libc) &&
                 allocator.dli_fbase != libc.dli_fbase;
  return has_one ? (starter **)list : NULL;
}

static bool has_been_called;

static void on_loading(void) {
  if (has_been_called) return watch_new_code();
  has_been_called = true;
  char **words = (char **)__libc_stack_end + 1;
  starter **first = sanitizers_start();
  if (first && protect(first, PROT_READ | PROT_WRITE))
    first_starter = *first, *first = start_then_begin;
  else begin(*__libc_stack_end, words, words + *__libc_stack_end + 1);
}

/* These return whether there was room. */
#ifdef __x86_64__
static bool write_jump(volatile unsigned char *at) {
  enum { JUMP = 0xE9, RETURN = 0xC3, LENGTH = 5 };
  volatile unsigned char *next = at + (*at == 0xF3) + 1; /* "rep ret" is an older way to return */
  bool is_padded = *next == 0x66 || *next == 0x0F || *next == 0x90 || *next == 0xCC;
  long distance = (long)on_loading - (long)(at + LENGTH);
  if ((long)at % 8 || (next[-1] == RETURN && !is_padded) || distance != (int)distance) return false;
  *at = JUMP;
  for (int n = 1; n < LENGTH; n++, distance >>= 8) at[n] = distance;
  return true;
}
#else
static bool write_jump(unsigned char *at) {
  long distance = ((long)on_loading - (long)at) / 4;
  if (distance < -(1 << 25) || distance >= 1 << 25) return false;
  *(unsigned *)at = 0x14000000 | (distance & 0x3FFFFFF);
  __builtin___clear_cache((char *)at, (char *)at + 4);
  return true;
}
#endif

static void refuse(void) {
  static const char words[] =
      "torchsmith: a program cannot change its loader's code here, so nothing would keep it from "
      "changing the source. Build without a limit such as systemd's MemoryDenyWriteExecute.\n";
  kernel_call(SYS_write, (long[6]){2, (long)words, sizeof words - 1});
  kernel_call(SYS_exit_group, (long[6]){126});
}

static void check_hook(void) {
  if (!has_been_called) refuse();
}

/* The loader calls this to choose `require_hook`, while it links the library. Nothing else of ours
 * can run before other libraries' constructors. No function of libc's may be called yet. */
static __attribute__((used)) void (*hook_loader(void))(void) {
  if (!protect(_dl_debug_state, PROT_READ | PROT_WRITE | PROT_EXEC) || !write_jump(_dl_debug_state))
    refuse();
  protect(_dl_debug_state, PROT_READ | PROT_EXEC);
  return check_hook;
}
/* clang would export a static one, which is then chosen only at its first call. */
void require_hook(void) __attribute__((ifunc("hook_loader"), visibility("hidden")));

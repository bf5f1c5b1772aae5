/* In LD_PRELOAD, this asks for huge pages for gcc's collected heap.
 *
 * A file of PyTorch's fills up to 2 GB of it, which gcc maps by itself and walks at random. Many
 * distributions give huge pages only to a program that asks.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

void *mmap(void *at, size_t length, int protection, int flags, int file, off_t offset) {
  void *start = (void *)syscall(SYS_mmap, at, length, protection, flags, file, offset);
  if (start != MAP_FAILED && flags & MAP_ANONYMOUS && length >= HUGE_PAGE &&
      !strcmp(program_invocation_short_name, "cc1plus"))
    madvise(start, length, MADV_HUGEPAGE);
  return start;
}

void *mmap64(void *, size_t, int, int, int, off64_t) __attribute__((alias("mmap")));

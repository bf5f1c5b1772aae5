/* Finding a program's own system calls in its machine code. Include calls.h first.
 *
 * Compilers set a call's number and its arguments just before its instruction.
 */
enum { NEAR = 64, MARGIN = 16 }; /* bytes: how far before, and more than any one instruction */

#ifdef __x86_64__
/* What follows an opcode that has a ModRM byte. */
static int operand_length(const unsigned char *at) {
  int mode = *at >> 6, has_index = mode != 3 && (*at & 7) == 4;
  bool is_absolute = !mode && (at[has_index] & 7) == 5;
  return 1 + has_index + (mode == 1 ? 1 : mode == 2 || is_absolute ? 4 : 0);
}

/* The end of an instruction that could set an argument, or NULL for any other. */
static const unsigned char *after_setting(const unsigned char *at) {
  int prefix = (*at & 0xF0) == 0x40 ? *at++ : 0;
  if ((*at & 0xF8) == 0xB8) return at + (prefix & 8 ? 9 : 5); /* mov of a constant */
  if ((*at & 0xF0) == 0x50) return at + 1;                    /* push, pop */
  if (*at == 0x6A) return at + 2;                             /* push of a constant */
  if (*at == 0x83) return at + 1 + operand_length(at + 1) + 1; /* arithmetic with a constant */
  if (*at == 0x81 || *at == 0xC7) return at + 1 + operand_length(at + 1) + 4;
  if (*at && strchr("\x31\x33\x63\x89\x8B\x8D", *at)) /* xor, mov, lea */
    return at + 1 + operand_length(at + 1);
  return NULL;
}

/* The bytes 0F 05 also occur inside other instructions, so the way to them is decoded. */
static bool leads_to(const unsigned char *at, const unsigned char *call) {
  bool moves = (*at & 0xF8) == 0xB8 && !at[3] && !at[4], pops = *at == 0x6A && at[2] == 0x58;
  if (!(moves || pops) || !names_a_path(at[1] | (moves ? at[2] << 8 : 0))) return false;
  while (at && at < call) at = after_setting(at);
  return at == call;
}

static bool calls_with_paths(const unsigned char *at, const unsigned char *end) {
  for (; (at = memchr(at, 0x05, end - at)); at++)
    for (int back = 2; at[-1] == 0x0F && back <= NEAR; back++)
      if (leads_to(at - back, at - 1)) return true;
  return false;
}
#else
static bool calls_with_paths(const unsigned char *start, const unsigned char *end) {
  enum { SVC = 0xD4000001, MOV_TO_X8 = 0x52800008, ALL_BUT_VALUE = 0x7FE0001F };
  for (const unsigned *at = (const unsigned *)start; at < (const unsigned *)end; at++)
    for (const unsigned *set = at - NEAR / 4; *at == SVC && set < at; set++)
      if ((*set & ALL_BUT_VALUE) == MOV_TO_X8 && names_a_path(*set >> 5 & 0xFFFF)) return true;
  return false;
}
#endif

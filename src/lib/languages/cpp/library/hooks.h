// The functions that a running program calls in JavaScript. `run/hooks.ts` has their other side.
#pragma once

#define CHALK_HOOK(name) \
  __attribute__((import_module("chalk"), import_name(#name))) name

namespace chalk {
struct Type;

namespace hook {
// A `probe` is the number of a place in the program. `instrument/probes.ts` says what each does.
void CHALK_HOOK(mark)(int probe);
void CHALK_HOOK(value)(int probe, const volatile void* value, const Type* type);
void CHALK_HOOK(test)(int probe, bool holds);
void CHALK_HOOK(index)(int probe, const volatile void* container, const Type* type, double index);
void CHALK_HOOK(entry)(int probe, const void* container, const Type* type, const void* key, const void* value);
int CHALK_HOOK(recall)(int probe, int next_slot);

// An array of run-time length has no type that a template could take, so it goes by its address.
// `depth` indices lead from the array to the part that is meant.
void CHALK_HOOK(sized)(int probe, const void* array, int depth, const void* part);
int CHALK_HOOK(sized_index)(int probe, const void* array, int depth, double index);
// Gives the next probe a size: of an axis of such an array, or of the memory that has been filled.
void CHALK_HOOK(extent)(unsigned bytes);

// These answer a call of `Type::visit`.
void CHALK_HOOK(item)(const void* key, const void* value);
void CHALK_HOOK(field)(const char* name, const volatile void* value, const Type* type);

void CHALK_HOOK(allocated)(void* block, unsigned bytes);
void CHALK_HOOK(freed)(void* block);

// Checks the time, and gives the number of turns until the next check. It may end the logging.
int CHALK_HOOK(tick)(int line, bool* is_logging);
void CHALK_HOOK(overflowed)(int line, char sign, int bits, const __int128* left, const __int128* right);
[[noreturn]] void CHALK_HOOK(failed)(const char* kind, const char* detail, int line);
}  // namespace hook
}  // namespace chalk

// Linked with every solution. It takes the arguments from worker.ts, and tells it the answer or what went wrong.

#define FROM_WORKER(name) __attribute__((import_module("upsolve"), import_name(#name)))

namespace __upsolve {
FROM_WORKER(nextNumber) double nextNumber();
FROM_WORKER(answerNumber) void answerNumber(double value);
FROM_WORKER(answerBool) void answerBool(bool value);
FROM_WORKER(answerString) void answerString(const char* text, size_t length);
[[noreturn]] FROM_WORKER(outOfMemory) void outOfMemory();
FROM_WORKER(overflowAt) void overflowAt(const char* file, unsigned line);
FROM_WORKER(badIndexAt) void badIndexAt(const char* file, unsigned line);
FROM_WORKER(noReturnAt) void noReturnAt(const char* file, unsigned line);
FROM_WORKER(sizeWrappedAt) void sizeWrappedAt(const char* file, unsigned line, bool isProduct);
[[noreturn]] FROM_WORKER(thrown) void thrown(const char* type, size_t length);

inline bool __checking() { return false; }

int __read_int() { return nextNumber(); }
double __read_double() { return nextNumber(); }

std::string __read_string() {
  std::string text(__read_int(), ' ');
  for (char& letter : text) letter = __read_int();
  return text;
}

std::vector<std::string> __read_strings() {
  std::vector<std::string> texts(__read_int());
  for (auto& text : texts) text = __read_string();
  return texts;
}

void* __zeroed(size_t size) {
  // Memory that has just been added is zero already, and costs nothing until it is touched.
  size_t page = __builtin_wasm_memory_grow(0, size / 65536 + 1);
  if (page == size_t(-1)) outOfMemory();
  return reinterpret_cast<void*>(page * 65536);
}

void __answer_number(double value) { answerNumber(value); }
void __answer_bool(bool value) { answerBool(value); }
void __answer_string(const std::string& value) { answerString(value.data(), value.size()); }
}

using namespace __upsolve;

__attribute__((export_name("flush"))) void __upsolve_flush() { fflush(nullptr); }

// The linker sends every call of malloc and calloc here, those of `new` among them.
extern "C" {
void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);

void* __wrap_malloc(size_t size) {
  if (void* memory = __real_malloc(size)) return memory;
  outOfMemory();
}

void* __wrap_calloc(size_t count, size_t size) {
  if (void* memory = __real_calloc(count, size)) return memory;
  outOfMemory();
}

// Nothing here can unwind the stack, so a throw ends the program.
void* __cxa_allocate_exception(size_t size) noexcept { return malloc(size); }
void __cxa_throw(void*, std::type_info* type, void* (*)(void*)) { thrown(type->name(), strlen(type->name())); }

// What glibc has and WASI lacks. They are weak, since a solution may use the names.
__attribute__((weak)) char* gets(char* line) {
  if (!fgets(line, INT_MAX, stdin)) return nullptr;
  line[strcspn(line, "\n")] = 0;
  return line;
}

// As a shell that finds no such command.
__attribute__((weak)) int system(const char*) { return 127 << 8; }

// Clang's checks call these. Their data begins with a place in the source.
struct __upsolve_place {
  const char* file;
  unsigned line, column;
};

struct __upsolve_operation : __upsolve_place {
  struct Type {
    unsigned short kind, isSigned : 1, logWidth : 15;
    char name[];
  }* type;
};

static void overflowed(__upsolve_operation* at, char sign) {
  if (at->type->isSigned) overflowAt(at->file, at->line);
  // The solution's own `long` has been widened, so this type is size_t.
  else if (sign != '+' && strstr(at->type->name, "unsigned long'")) sizeWrappedAt(at->file, at->line, sign == '*');
}

void __ubsan_handle_add_overflow(__upsolve_operation* at, size_t, size_t) { overflowed(at, '+'); }
void __ubsan_handle_sub_overflow(__upsolve_operation* at, size_t, size_t) { overflowed(at, '-'); }
void __ubsan_handle_mul_overflow(__upsolve_operation* at, size_t, size_t) { overflowed(at, '*'); }
void __ubsan_handle_divrem_overflow(__upsolve_operation* at, size_t, size_t) { overflowed(at, '/'); }
void __ubsan_handle_negate_overflow(__upsolve_operation* at, size_t) { overflowed(at, '-'); }
void __ubsan_handle_out_of_bounds(__upsolve_place* at, size_t) { badIndexAt(at->file, at->line); }
void __ubsan_handle_missing_return(__upsolve_place* at) { noReturnAt(at->file, at->line); }
}

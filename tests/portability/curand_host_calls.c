/* Seeded calls of curand.h, from C. Built against either library it must print the same lines: a
   status for each call, and a digest of what it wrote. The argument is cpu or gpu. */
#include <curand.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long u64;

enum { guard_bytes = 64 };
static int on_gpu;
static size_t longest;
static unsigned char* values;
static unsigned char* device_values;
static u64 chance;

static u64 any(void) {
  chance = chance * 6364136223846793005U + 1442695040888963407U;
  return (chance ^ chance >> 31) * 0x9E3779B97F4A7C15U;
}

static size_t below(size_t limit) {
  return (size_t)(any() >> 20) % limit;
}

static u64 digest_of(const void* bytes, size_t count) {
  u64 digest = 0;
  for (size_t i = 0; i < count; i += 4) {
    unsigned word = 0;
    memcpy(&word, (const char*)bytes + i, 4);
    digest = (digest ^ digest >> 29 ^ word) * 0x9E3779B97F4A7C15U;
  }
  return digest;
}

static const char* const kinds[] = {"bits",   "long_bits",     "uniform",    "uniform_double",
                                    "normal", "normal_double", "log_normal", "log_normal_double",
                                    "poisson"};

static curandStatus_t generate(curandGenerator_t g, size_t kind, void* out, size_t n) {
  switch (kind) {
    case 0:
      return curandGenerate(g, out, n);
    case 1:
      return curandGenerateLongLong(g, out, n);
    case 2:
      return curandGenerateUniform(g, out, n);
    case 3:
      return curandGenerateUniformDouble(g, out, n);
    case 4:
      return curandGenerateNormal(g, out, n, 0.3F, -1.7F);
    case 5:
      return curandGenerateNormalDouble(g, out, n, 0.3, 1.7);
    case 6:
      return curandGenerateLogNormal(g, out, n, 0.3F, 1.7F);
    case 7:
      return curandGenerateLogNormalDouble(g, out, n, 0.3, 1.7);
    default:
      return curandGeneratePoisson(g, out, n, below(4) == 0 ? 0 : 17.5);
  }
}

static void print_call(curandGenerator_t g, curandRngType_t type, size_t dimensions) {
  const int quasi = type >= CURAND_RNG_QUASI_DEFAULT;
  const size_t kind = below(9);
  const size_t size = kind % 2 == 0 ? 4 : 8;
  size_t n = below(longest) >> below(below(3) == 0 ? 3 : 22);
  if (quasi && below(8) != 0) n -= n % dimensions;
  /* cuRAND refuses an odd count of normals from these, and needs their pairs aligned. */
  const int pairs = kind >= 4 && kind < 8 && type <= CURAND_RNG_PSEUDO_MRG32K3A;
  if (pairs) n -= n % 2;
  const size_t start = guard_bytes + (pairs ? 0 : size * below(4));
  const size_t bytes = start + n * size + guard_bytes;

  memset(values, 0xA5, bytes);
  if (on_gpu) cudaMemset(device_values, 0xA5, bytes);
  const curandStatus_t status = generate(g, kind, (on_gpu ? device_values : values) + start, n);
  if (on_gpu && cudaMemcpy(values, device_values, bytes, cudaMemcpyDeviceToHost) != 0) exit(1);

  /* These have the same law, and other values. */
  const int scrambled =
      type == CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 || type == CURAND_RNG_QUASI_SCRAMBLED_SOBOL64;
  const int inverts =
      quasi || type == CURAND_RNG_PSEUDO_MTGP32 || type == CURAND_RNG_PSEUDO_MT19937;
  if (scrambled || kind == 8 || (inverts && !on_gpu && kind >= 4))
    memset(values + start, 0, n * size);
  printf("%d %s %zu: %d %016llx\n", type, kinds[kind], n, status, digest_of(values, bytes));
}

static void print_script(curandRngType_t type) {
  curandGenerator_t g = NULL;
  printf("%d create: %d\n", type,
         (on_gpu ? curandCreateGenerator : curandCreateGeneratorHost)(&g, type));
  size_t dimensions = 1;
  for (int step = 0; step < 30; ++step) {
    const u64 number = below(3) == 0 ? below(3) : any() >> (2 + below(62));
    /* DYNAMIC promises no values, nor does MT19937's BEST. */
    curandOrdering_t ordering = number % 5 == 4 ? 201 : 100 + number % 5;
    if (ordering == 100 && type == CURAND_RNG_PSEUDO_MT19937) ordering = 103;
    const unsigned wanted = number % 7 == 0 ? 20001 : number % 70;
    /* On a GPU, cuRAND's MTGP32 uses up its last values before it starts again. */
    const int only_calls = on_gpu && type == CURAND_RNG_PSEUDO_MTGP32 && step >= 6;
    const int only_settings = on_gpu && type == CURAND_RNG_PSEUDO_MTGP32 && step < 6;
    switch (only_calls ? 5 : below(only_settings ? 5 : 14)) {
      case 0:
        printf("%d seed %llu: %d\n", type, number, curandSetPseudoRandomGeneratorSeed(g, number));
        break;
      case 1:
        printf("%d offset %llu: %d\n", type, number, curandSetGeneratorOffset(g, number));
        break;
      case 2:
        printf("%d ordering %d: %d\n", type, ordering, curandSetGeneratorOrdering(g, ordering));
        break;
      case 3:
        printf("%d seeds: %d\n", type, curandGenerateSeeds(g));
        break;
      case 4: {
        const curandStatus_t status = curandSetQuasiRandomGeneratorDimensions(g, wanted);
        if (status == CURAND_STATUS_SUCCESS) dimensions = wanted;
        printf("%d dimensions %u: %d\n", type, wanted, status);
        break;
      }
      default:
        print_call(g, type, dimensions);
    }
  }
  printf("%d destroy: %d\n", type, curandDestroyGenerator(g));
}

/* Calls in which a Sobol index carries into bit 31, 32 and 45. Each is long enough that a thread
   takes several points. */
static void print_far_points(curandRngType_t type) {
  const size_t n = longest / 2;
  unsigned char* out = on_gpu ? device_values : values;
  const int bits[] = {31, 32, 45};
  curandGenerator_t g = NULL;
  if ((on_gpu ? curandCreateGenerator : curandCreateGeneratorHost)(&g, type) != 0) exit(1);
  for (int i = 0; i < 3; ++i) {
    curandSetGeneratorOffset(g, ((u64)1 << bits[i]) - 123457);
    const curandStatus_t status = generate(g, 3, out, n);
    if (on_gpu && cudaMemcpy(values, out, 8 * n, cudaMemcpyDeviceToHost) != 0) exit(1);
    printf("%d past bit %d: %d %016llx\n", type, bits[i], status, digest_of(values, 8 * n));
  }
  curandDestroyGenerator(g);
}

/* Long enough that several threads share each lane, whatever the engine and the output. */
static void print_long_calls(curandRngType_t type, curandOrdering_t ordering) {
  const size_t n = 36000002;
  const size_t kinds_of_call[] = {0, 3, 4, 7, 2};
  unsigned char* on_host = malloc(8 * n);
  void* on_device = NULL;
  curandGenerator_t g = NULL;
  if (cudaMalloc(&on_device, 8 * n) != 0 || curandCreateGenerator(&g, type) != 0) exit(1);
  curandSetGeneratorOrdering(g, ordering);
  curandSetGeneratorOffset(g, 12345);
  for (int i = 0; i < 5; ++i) {
    const size_t kind = kinds_of_call[i];
    const size_t bytes = n * (kind % 2 == 0 ? 4 : 8);
    const curandStatus_t status = generate(g, kind, on_device, n);
    if (status != 0 || cudaMemcpy(on_host, on_device, bytes, cudaMemcpyDeviceToHost) != 0) exit(1);
    printf("%d long %s: %016llx\n", type, kinds[kind], digest_of(on_host, bytes));
  }
  curandDestroyGenerator(g);
  cudaFree(on_device);
  free(on_host);
}

/* On a host cuRAND takes seconds to start MT19937, so this starts it once, and passes a round. */
static void print_host_mt19937(void) {
  curandGenerator_t g = NULL;
  curandCreateGeneratorHost(&g, CURAND_RNG_PSEUDO_MT19937);
  curandSetPseudoRandomGeneratorSeed(g, any());
  for (int call = 0; call < 250; ++call) print_call(g, CURAND_RNG_PSEUDO_MT19937, 1);
  curandDestroyGenerator(g);
}

static void print_orderings(curandRngType_t type) {
  curandGenerator_t g = NULL;
  printf("%d orderings: %d", type,
         (on_gpu ? curandCreateGenerator : curandCreateGeneratorHost)(&g, type));
  for (curandOrdering_t ordering = 100; ordering <= 104; ++ordering)
    printf(" %d", curandSetGeneratorOrdering(g, ordering));
  printf("\nmean: %d\n", curandGeneratePoisson(g, (unsigned*)values, 4, 400001));
  curandDestroyGenerator(g);
}

static void print_statuses(void) {
  curandGenerator_t g = NULL;
  for (size_t kind = 0; kind < 9; ++kind) printf("null: %d\n", generate(NULL, kind, values, 2));
  printf("null: %d %d %d %d %d %d %d %d\n", curandDestroyGenerator(g), curandSetStream(g, NULL),
         curandSetPseudoRandomGeneratorSeed(g, 1), curandSetGeneratorOffset(g, 1),
         curandSetGeneratorOrdering(g, CURAND_ORDERING_PSEUDO_BEST), curandGenerateSeeds(g),
         curandSetQuasiRandomGeneratorDimensions(g, 1), curandDestroyDistribution(NULL));
  printf("unknown type: %d\n", curandCreateGeneratorHost(&g, 7));
  const curandRngType_t types[] = {101, 121, 141, 142, 161, 201};
  for (int i = 0; i < 6; ++i) print_orderings(types[i]);
  curandDiscreteDistribution_t table = NULL;
  printf("with or without a GPU: %d", curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT));
  const double means[] = {-1, 0, 1e-9, 400000, 400001, 1e6};
  for (int i = 0; i < 6; ++i) {
    if (i == 2 || i == 3 || on_gpu)
      printf(" %d", curandCreatePoissonDistribution(means[i], &table));
  }
  printf("\n");
  for (int property = 0; property < 5; ++property) {
    int value = -1;
    const curandStatus_t status =
        property == 4 ? curandGetVersion(&value) : curandGetProperty(property, &value);
    printf("property: %d %d\n", status, value);
  }
  for (curandDirectionVectorSet_t set = 100; set <= 105; ++set) {
    curandDirectionVectors32_t* narrow = NULL;
    curandDirectionVectors64_t* wide = NULL;
    printf("vectors: %d %d", curandGetDirectionVectors32(&narrow, set),
           curandGetDirectionVectors64(&wide, set));
    if (set == 101) printf(" %016llx", digest_of(narrow, 20000 * sizeof *narrow));
    if (set == 103) printf(" %016llx", digest_of(wide, 20000 * sizeof *wide));
    printf("\n");
  }
}

int main(int argc, char** argv) {
  on_gpu = argc > 1 && strcmp(argv[1], "gpu") == 0;
  longest = on_gpu ? 12000000 : 600000;
  const size_t bytes = 8 * longest + 4 * guard_bytes;
  values = malloc(bytes);
  if (on_gpu && cudaMalloc((void**)&device_values, bytes) != 0) return 1;
  const curandRngType_t types[] = {100, 101, 121, 161, 200, 201, 202, 203, 204, 161};
  for (int script = 0; script < (on_gpu ? 40 : 20); ++script) {
    chance = (u64)script + 10;
    print_script(types[script % 10]);
  }
  for (int script = 0; script < 6; ++script) {
    chance = (u64)script + 100;
    print_script(CURAND_RNG_PSEUDO_MTGP32);
    if (on_gpu) print_script(CURAND_RNG_PSEUDO_MT19937);
  }
  print_far_points(CURAND_RNG_QUASI_SOBOL32);
  print_far_points(CURAND_RNG_QUASI_SOBOL64);
  if (!on_gpu) print_host_mt19937();
  if (on_gpu) {
    print_long_calls(CURAND_RNG_PSEUDO_MTGP32, CURAND_ORDERING_PSEUDO_LEGACY);
    print_long_calls(CURAND_RNG_PSEUDO_MT19937, CURAND_ORDERING_PSEUDO_DEFAULT);
    print_long_calls(CURAND_RNG_PSEUDO_XORWOW, CURAND_ORDERING_PSEUDO_DEFAULT);
    print_long_calls(CURAND_RNG_PSEUDO_MRG32K3A, CURAND_ORDERING_PSEUDO_LEGACY);
    print_long_calls(CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_ORDERING_PSEUDO_DEFAULT);
  }
  print_statuses();
  return 0;
}

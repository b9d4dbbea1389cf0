#include "xla.hpp"

#include <cmath>
#include <cstring>
#include <gridrand/fill/logits.hpp>
#include <stdexcept>

#include "draw.hpp"

namespace gridrand::python {
namespace {

template <class Plan>
Plan plan_from(const void* attribute) {
  const auto& words = *static_cast<const xla::numbers*>(attribute);
  if (words.count * sizeof(u64) != sizeof(Plan)) {
    throw std::invalid_argument{"this program was traced with another version of gridrand"};
  }
  Plan plan;
  std::memcpy(&plan, words.data, sizeof plan);
  return plan;
}

std::vector<std::string> lines_of(const void* attribute) {
  const auto& given = *static_cast<const xla::text*>(attribute);
  std::vector<std::string> lines{""};
  for (const char letter : std::string_view{given.letters, given.length}) {
    letter == '\n' ? void(lines.emplace_back()) : lines.back().push_back(letter);
  }
  return lines;
}

// Under vmap each operand has the result's first axes, but with a length of 1 if it does not vary.
u32 axes_of(const xla::buffer& operand, const batch& axes) {
  u32 mask = 0;
  for (int axis = 0; axis < axes.rank; ++axis) {
    if (operand.lengths[axis] != 1) mask |= 1U << axis;
  }
  return mask;
}

// The operands are the address's parts, and then a table's entries or the parameters that are
// arrays. The results are the values and the scratch. The attributes are the labels and the plan.
void draw(const catalogue::any_place& place, const xla::call& call) {
  draw_job job{};
  job.plan = plan_from<draw_plan>(call.constants.items[1]);
  const xla::buffer* const* next = call.operands.items;
  const i64 rank = (*next)->rank - 1;
  const xla::buffer& out = *call.results.items[0];
  if (rank > batch::most_axes) {
    throw std::invalid_argument{"at most 8 calls of vmap may enclose a draw"};
  }
  job.axes.rank = static_cast<int>(rank);
  for (int axis = 0; axis < job.axes.rank; ++axis) {
    job.axes.rows *= job.axes.lengths[axis] = out.lengths[axis];
  }
  for (int part = 0; part < address_source::parts; ++part) {
    job.address_masks[part] = axes_of(**next, job.axes);
    job.addresses.in_memory[part] = static_cast<const u64*>((*next++)->data);
  }
  for (int i = 0; i < most_parameters; ++i) {
    if (job.plan.parameters[i].from == draw_plan::number) continue;
    job.masks[i] = axes_of(**next, job.axes);
    job.arrays[i] = (*next++)->data;
  }
  if (next != call.operands.items + call.operands.count) job.arrays[0] = (*next)->data;
  job.out = out.data;
  job.scratch = call.results.items[1]->data;
  draw_at(place, job, lines_of(call.constants.items[0]));
}

// NaN stands for an operand with one for each row.
struct logits_plan {
  double temperature, top_k, top_p, min_p;
};

// The operands are the logits, the seeds, the steps, and those of the plan. The results are the
// indices and, if they are wanted, the log-probabilities.
void pick(const catalogue::any_place& place, const xla::call& call) {
  const auto plan = plan_from<logits_plan>(call.constants.items[0]);
  const xla::buffer* const* next = call.operands.items;
  const xla::buffer& logits = **next++;
  const auto each = [&](auto type, double number) {
    using value = decltype(type);
    if (!std::isnan(number)) return row_number<value>{static_cast<value>(number)};
    return row_number<value>{each_row<value>{static_cast<const value*>((*next++)->data)}};
  };
  const row_number<u64> seeds = each(u64{}, NAN);
  const row_number<u64> steps = each(u64{}, NAN);
  u64 rows = 1;
  for (i64 axis = 0; axis + 1 < logits.rank; ++axis) rows *= logits.lengths[axis];
  const u64 columns = logits.lengths[logits.rank - 1];
  const int type = logits.type == xla::type_f16    ? detail::logit_types::find<f16>()
                   : logits.type == xla::type_bf16 ? detail::logit_types::find<bf16>()
                                                   : detail::logit_types::find<float>();
  void* const out = call.results.items[0]->data;
  const row_number<float> temperature = each(float{}, plan.temperature);
  detail::logits_job job{logits.data, type, rows, columns, columns, temperature, out, sizeof(i32)};
  job.filters = {each(i64{}, plan.top_k), each(float{}, plan.top_p), each(float{}, plan.min_p)};
  if (call.results.count > 1) {
    job.log_probabilities = static_cast<float*>(call.results.items[1]->data);
  }
  std::visit([&](auto where) { detail::pick_with_seeds(where, job, seeds, steps); }, place);
}

xla::error* error_of(const xla::call& call, const std::string& message) {
  const std::string text = "gridrand: " + message;
  xla::error_request request{{sizeof request, nullptr}, text.c_str(), xla::invalid_argument};
  return call.offered->make_error(&request);
}

// XLA drops old minor versions after a year. What we use is the same in all, so we name its own.
void describe(const xla::call& call, xla::metadata& answer) {
  const int minor = call.offered != nullptr ? call.offered->own.minor : xla::oldest_minor_version;
  answer.built_for = {{sizeof(xla::version), nullptr}, xla::major_version, minor};
  answer.traits = 0;
}

template <void (*Work)(const catalogue::any_place&, const xla::call&), bool OnGpu>
xla::error* handle(xla::call* call) noexcept {
  if (xla::extension* const asked = call->start.extensions;
      asked != nullptr && asked->kind == xla::asks_for_metadata) {
    describe(*call, *reinterpret_cast<xla::metadata_request*>(asked)->answer);
    return nullptr;
  }
  catalogue::any_place place = on_cpu{};
  if constexpr (OnGpu) {
    xla::stream_request request{{sizeof request, nullptr}, call->context, nullptr};
    if (xla::error* const failure = call->offered->find_stream(&request)) return failure;
    place = on_cuda{static_cast<CUstream_st*>(request.stream)};
  }
  try {
    Work(place, *call);
  } catch (const std::exception& fault) {
    return error_of(*call, fault.what());
  }
  return nullptr;
}

}  // namespace

xla::handler* draw_handler(bool on_gpu) {
  return on_gpu ? handle<draw, true> : handle<draw, false>;
}

xla::handler* logits_handler(bool on_gpu) {
  return on_gpu ? handle<pick, true> : handle<pick, false>;
}

}  // namespace gridrand::python

// Keeping signals away from a step that must not be broken off. A mask belongs to one thread, and
// libraries start threads of their own, so signals are first passed to the thread that masks them.
#pragma once

#include <csignal>

namespace gridrand::cli {

/// From now on, the handlers that are installed and the default actions run on this thread only.
void take_signals_on_this_thread();

/// Signals that this thread takes wait until this object ends.
class signals_held {
 public:
  signals_held();
  ~signals_held();
  signals_held(const signals_held&) = delete;
  signals_held& operator=(const signals_held&) = delete;

 private:
  sigset_t before_{};
};

}  // namespace gridrand::cli

#pragma once

#include <Python.h>

#include <chrono>
#include <thread>

namespace gridrand::python {

/// Lets other Python threads run for as long as it lives.
class released_gil {
 public:
  released_gil() = default;
  released_gil(const released_gil&) = delete;
  released_gil& operator=(const released_gil&) = delete;

  ~released_gil() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // An exiting Python ends its daemon threads by unwinding them, which would abort the process
      // in a destructor. This waits for the end instead, as Python 3.14 itself does.
      for (;;) std::this_thread::sleep_for(std::chrono::hours{1});
    }
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

}  // namespace gridrand::python

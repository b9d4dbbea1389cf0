#include "signals.hpp"

#include <pthread.h>

#include <array>

namespace gridrand::cli {
namespace {

pthread_t signal_taker;
std::array<struct sigaction, NSIG> earlier_actions;

extern "C" void pass_to_taker(int signal) {
  if (pthread_equal(pthread_self(), signal_taker) != 0) {
    sigaction(signal, &earlier_actions[signal], nullptr);
  }
  pthread_kill(signal_taker, signal);
}

}  // namespace

void take_signals_on_this_thread() {
  signal_taker = pthread_self();
  struct sigaction passing {};
  passing.sa_handler = pass_to_taker;
  passing.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2,
                           SIGVTALRM, SIGPWR, SIGIO}) {
    struct sigaction old {};
    sigaction(signal, nullptr, &old);
    if (old.sa_handler == SIG_IGN || old.sa_handler == pass_to_taker) continue;
    earlier_actions[signal] = old;
    sigaction(signal, &passing, nullptr);
  }
}

signals_held::signals_held() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before_);
}

signals_held::~signals_held() {
  pthread_sigmask(SIG_SETMASK, &before_, nullptr);
}

}  // namespace gridrand::cli

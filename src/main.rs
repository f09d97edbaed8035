//! The `kunitori` program. Everything is in the library.

/// A large map is millions of small allocations on every core, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    kunitori::cli::main()
}

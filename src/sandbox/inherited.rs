//! Limits that wallbreak itself was started under, as by `ulimit`. A child cannot be given more, so
//! they could end a run that our own limits allow.

use std::time::Duration;

use rustix::process::{Resource, getrlimit};

use super::{Bytes, Ending, Execution, Limits};

/// Runtimes reserve gigabytes that they never touch.
const AMPLE_ADDRESS_SPACE: Bytes = Bytes::mib(64 << 10);

fn hard(resource: Resource) -> Option<u64> {
    getrlimit(resource).maximum
}

/// The limit on CPU time, which also holds for wallbreak's own process.
pub fn cpu() -> Option<String> {
    hard(Resource::Cpu).map(|seconds| format!("CPU time to {seconds} s (ulimit -t)"))
}

/// Whether a stack may be kept from growing as far as a memory limit would let it.
pub fn limits_stack() -> bool {
    hard(Resource::Stack).is_some_and(|size| size < Bytes::mib(4096).0)
}

/// The limit on reserved memory, if it is low enough to matter.
pub fn address_space() -> Option<String> {
    [(Resource::As, 'v'), (Resource::Data, 'd')].into_iter().find_map(|(resource, flag)| {
        let size = Bytes(hard(resource)?);
        (size < AMPLE_ADDRESS_SPACE).then(|| format!("reserved memory to {size} (ulimit -{flag})"))
    })
}

/// The inherited limit that may have ended this run, in words that follow "limits".
pub fn blamed_for(run: &Execution, limits: Limits) -> Option<String> {
    let is_below = |resource, ours: Bytes| hard(resource).map(Bytes).filter(|&theirs| theirs < ours);
    let found = match run.ending {
        Ending::Exit(0) => return None,
        Ending::Signal(libc::SIGXFSZ) => {
            is_below(Resource::Fsize, limits.stderr()).map(|size| format!("files to {size} (ulimit -f)"))
        }
        _ if run.stop.is_some() => return None,
        Ending::Signal(libc::SIGSEGV) => is_below(Resource::Stack, limits.memory)
            .filter(|&stack| run.usage.memory >= stack)
            .map(|stack| format!("the stack to {stack} (ulimit -s)")),
        Ending::Signal(libc::SIGKILL | libc::SIGXCPU) => {
            let seconds = Duration::from_secs(hard(Resource::Cpu).unwrap_or(u64::MAX));
            cpu().filter(|_| run.usage.cpu + Duration::from_millis(100) >= seconds)
        }
        _ => None,
    };
    found.or_else(address_space)
}

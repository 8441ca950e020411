//! Confines file access and signals with Landlock.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::fs::OFlags;

use crate::sandbox::grants::OWN_MAPS;
use crate::sandbox::wire::Confinement;

/// From this version on, Landlock keeps signals inside the sandbox.
pub const SIGNALS_ABI: u32 = 6;

/// 0 where the kernel has no Landlock.
pub fn landlock_abi() -> u32 {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with this flag the call reads no memory.
    let abi = unsafe {
        libc::syscall(libc::SYS_landlock_create_ruleset, std::ptr::null::<u8>(), 0usize, ASK_VERSION)
    };
    abi.max(0) as u32
}

/// Built once, and entered by each child. None when there is nothing that this kernel could enforce.
pub fn ruleset(abi: u32, confinement: Option<&Confinement>) -> io::Result<Option<OwnedFd>> {
    if abi == 0 || (confinement.is_none() && abi < SIGNALS_ABI) {
        return Ok(None);
    }
    // The crate degrades without a word, which must not pass for containment.
    let ruleset = build(abi, confinement).map_err(io::Error::other)?;
    ruleset.map(Some).ok_or_else(|| io::Error::other("Landlock refused the rules"))
}

fn build(abi: u32, confinement: Option<&Confinement>) -> Result<Option<OwnedFd>, RulesetError> {
    let mut ruleset = Ruleset::default();
    if abi >= SIGNALS_ABI {
        ruleset = ruleset.scope(Scope::Signal)?;
    }
    let Some(confinement) = confinement else { return Ok(ruleset.create()?.into()) };
    let abi = ABI::from(abi.min(SIGNALS_ABI) as i32);
    let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
    let ruleset = ruleset
        .handle_access(AccessFs::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(
            confinement.read.iter().filter(|path| *path != OWN_MAPS),
            AccessFs::from_read(abi),
        ))?
        .add_rules(path_beneath_rules(&confinement.write, AccessFs::from_all(abi) & !devices))?;
    Ok(ruleset.into())
}

/// Adds the calling process's own map of its memory. Bare system calls, safe between `clone` and `exec`.
pub fn grant_own_maps(ruleset: &OwnedFd) {
    #[repr(C, packed)]
    struct PathBeneath {
        access: u64,
        file: i32,
    }
    const RULE_PATH_BENEATH: i32 = 1;
    // Where there is no /proc, the runtime does as it would without the sandbox.
    if let Ok(maps) =
        rustix::fs::open(c"/proc/self/maps", OFlags::PATH | OFlags::CLOEXEC, rustix::fs::Mode::empty())
    {
        let rule = PathBeneath { access: AccessFs::ReadFile as u64, file: maps.as_raw_fd() };
        // SAFETY: `rule` has the kernel's layout, and is only read.
        unsafe {
            libc::syscall(
                libc::SYS_landlock_add_rule,
                ruleset.as_raw_fd(),
                RULE_PATH_BENEATH,
                &raw const rule,
                0,
            )
        };
    }
}

/// Puts the calling process under `ruleset`. A bare system call, safe between `clone` and `exec`.
pub fn enter(ruleset: &OwnedFd) -> io::Result<()> {
    // SAFETY: the call takes a descriptor and flags, and reads no memory.
    match unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

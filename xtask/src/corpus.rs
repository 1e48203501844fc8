//! Checks the readers against real files.

pub(crate) fn run(folder: &std::path::Path) -> anyhow::Result<()> {
    anyhow::bail!("{:?} can't check {}", crate::shell::build_glyphic("")?, folder.display())
}

package kit

import (
	"os"
	"path/filepath"
)

// CondaTarget matches the name of the system that Conda's compilers build for. It starts their own names.
const CondaTarget = "*-conda-linux-gnu"

// condaPatterns lists the places for a program in the active environment, and then in the usual ones.
func condaPatterns(name string) []string {
	var environments []string
	if active := os.Getenv("CONDA_PREFIX"); active != "" {
		environments = append(environments, active)
	}
	for _, root := range []string{
		os.Getenv("MAMBA_ROOT_PREFIX"), "~/miniforge3", "~/miniconda3", "~/micromamba", "~/.local/share/mamba", "~/.conda", "/opt/conda",
	} {
		if root != "" {
			environments = append(environments, root, root+"/envs/*")
		}
	}
	var patterns []string
	for _, environment := range environments {
		patterns = append(patterns, environment+"/bin/"+name, environment+"/bin/"+CondaTarget+"-"+name)
	}
	return patterns
}

// condaParts lists what programs need of the environment that holds a path, if one does.
// The rest stays out of sight: its settings may hold a channel's token.
func condaParts(path string) []string {
	for root := path; root != filepath.Dir(root); root = filepath.Dir(root) {
		if _, err := os.Stat(filepath.Join(root, "conda-meta")); err != nil {
			continue
		}
		parts, _ := filepath.Glob(filepath.Join(root, CondaTarget)) // the pattern is ours
		for _, name := range []string{"bin", "include", "lib", "libexec", "share/zoneinfo"} {
			parts = append(parts, filepath.Join(root, name))
		}
		return parts
	}
	return nil
}

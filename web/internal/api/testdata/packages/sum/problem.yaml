name: Sum
author: The Gavel maintainers
license: cc0
validator_flags: float_tolerance 1e-3

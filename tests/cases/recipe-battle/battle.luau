return require("../../../assets/demo/scripts/battle")

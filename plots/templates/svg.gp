set terminal svg size width, height dynamic noenhanced font font.",12" background "white" rounded

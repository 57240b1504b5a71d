int queue[250];

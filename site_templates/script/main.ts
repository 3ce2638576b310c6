import "./controls";
import "./house";
import "./preview";
import "./table";
import "./widget";
